// Levels with pieces of their own.

/** With nothing that counts moves, a level takes them during a cascade. */
export const live = (level) =>
  level
    .replace(/moves = \d+/, '')
    .replace(', countdown = true', '')
    .replace(/(?<=[rb]t)\d/, '');

/** Pieces in every place, of every size, with paint. */
export const MIXED = `name = "Attic"
moves = 30
colors = 5
goals = { biscuit = "all", bone = "all", ice = "all", paint = 20 }
board = """
?  ?   ?  ?  ?    ?  ?  ?
?  rt9 ?  ?  ?    bk ?  ?
?  ?   ?  ?  ?    ?  ?  ?
?  ?   ?  ?  ?    ?  ?  ?
?  ?   ?  ?  ?    ?  ?  ?
d2 ?   ?  ?  ?    ?  ?  a
?  ?   ?  ?  ?    ?  f3 f3
h2 e   ?  d  ?    z  f3 f3
"""
cover = """
. . . . . . .  .
. . . . . . .  .
. . . . . . .  n
. . . . . . i2 i
. . . . . . .  .
. . . . . . .  .
. . . . . . .  .
. . . . . . .  .
"""
jelly = """
. . . . . . . .
. . . . . . . .
. . . . . . . .
1 . . . . . . .
. . . . . . . .
. . 1 2 . . . .
. . 1 1 . 2 . .
. . . . . . . .
"""
buried = """
. . . . . . . .
. . . . . . . .
. . . . . . . .
q . . . . . . .
. . . . . . . .
. . u u . . . .
. . u u . q . .
. . . . . . . .
"""
paint = """
. . . . . . . .
. . . 1 1 . . .
. . 1 1 1 . . .
. . . 1 . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
"""

[pieces]
biscuit = { token = "d", falls = true }
cake = { token = "f", size = "2x2" }
chest = { token = "h", hit_by = [], opened_by = "key" }
keg = { token = "e", bursts = "3x3" }
balloon = { token = "a", color = "blue" }
owl = { token = "z", look = "🦉" }
ice = { token = "i", on = "cover" }
chain = { token = "n", on = "cover", hit_by = ["match", "blast"] }
key = { token = "k", on = "tile" }
timer = { token = "t", on = "tile", countdown = true }
bone = { token = "u", on = "buried", size = "2x2" }
coin = { token = "q", on = "buried" }
`;

/** Nothing refills. `c1-c2` matches the red row, which hits one of everything; `f1-f2` is then still open. */
export const SMALL = `refill = "none"
moves = 5
goals = { biscuit = "all", bone = "all", paint = 9 }
board = """
. . r   . g w g
r r b   g w g w
k k2 y  bt2 f f p
# # #   # # # #
"""
cover = """
. . .  . . . .
. . .  i2 . . .
. . .  . . . .
. . .  . . . .
"""
jelly = """
. . . . . . .
1 . . . . . .
. . . . . . .
. . . . . . .
"""
buried = """
. . . . . . .
u . . . . . .
. . . . . . .
. . . . . . .
"""
paint = """
. . . . . . .
. 1 . . . . .
. . . . . . .
. . . . . . .
"""

[pieces]
biscuit = { token = "k" }
cake = { token = "f", size = "2x1" }
ice = { token = "i", on = "cover" }
timer = { token = "t", on = "tile", countdown = true }
bone = { token = "u", on = "buried", look = "🦴" }
`;
