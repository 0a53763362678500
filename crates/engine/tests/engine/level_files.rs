//! Reading level files: the ways people type them, every fault and every warning.

use tilefall::{Cell, Game, Level};

use crate::pictures::level;

const CLEAN: &str = "moves = 9\nspecials = 'gems'\nboard = \"\"\"\nr r #2 _\nb- ?! r *\n\"\"\"\n";

const MANUAL: [&str; 3] = [
    include_str!("../../../../docs/levels.md"),
    include_str!("../../../../docs/pieces.md"),
    include_str!("../../../../docs/shapes.md"),
];

fn with_board(rows: &str) -> String {
    CLEAN.replace("r r #2 _\nb- ?! r *", rows)
}

#[test]
fn a_level_reads_the_same_however_it_was_typed_or_saved() {
    for text in [
        format!("target_win_rate = '0.5'\n{CLEAN}"),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace("9", "' 9 '").replace("gems", "Gems"),
        "moves = 9\nspecials = 'gems'\nboard = ['r r #2 _', 'b- ?! r *']".to_owned(),
        with_board("RR#2_\nB-?!R*"),
        with_board("\n\t r, r,  #2, _,\n\n\t b-, ?!, r, *,\n"),
        with_board(",,,,\n,r,r,#2,_\n,b-,?!,r,*\n,,,,"),
        with_board("r;r;#2;_;;\nb-;?!;r;*;;"),
        with_board("r\t\tr\t\t#2\t\t_\n\t\t\t\t\t\t\nb-\t\t?!\t\tr\t\t*"),
        with_board("r\t\tr\t#2\t_\n\tb-\t?!\t\tr\t*"),
        with_board("r\u{a0}r\u{a0}#2 _\u{2028}b- ?! r *"),
    ] {
        assert_eq!(Game::new(&level(&text), 0).hash(), Game::new(&level(CLEAN), 0).hash(), "{text}");
    }
}

/// In the tables below, ` / ` stands for a line break.
fn faults(text: &str) -> Vec<String> {
    let faults =
        Level::parse(&text.replace(" / ", "\n")).err().unwrap_or_else(|| panic!("{text} was accepted"));
    faults.0.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one_fault(prefix: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let faults = faults(&format!("{prefix}{text}"));
        assert!(faults.len() == 1 && faults[0].contains(expected), "{text}: {faults:?}");
    }
}

#[test]
fn a_bad_value_is_named() {
    assert_one_fault(
        "size = '8x8' / ",
        &[
            ("moves 3", "line 2: `moves 3` is not TOML"),
            ("moves =\u{a0}3", "no-break spaces"),
            ("name = “Ponds”", "curly quotes"),
            ("format = 2 / portals = 1", "needs a newer Tilefall"),
            ("format = 0", "`format` must be 1"),
            ("Specails = 'gems'", "the nearest known one is `specials`"),
            ("name = 3", "`name` must be text"),
            ("mode = 'drop'", "one of swap, slide, capsule"),
            ("diagonal = 1", "one of true, false"),
            ("moves = 0", "from 1 to 1000000, not 0"),
            ("seconds = 1.5", "whole number"),
            ("run = 9", "from 3 to 8"),
            ("run = 2", "from 3 to 8"),
            ("mode = 'tap' / run = 1", "from 2 to 8"),
            ("mode = 'tap' / specials = 'gems'", "\"none\" or \"rockets\" in tap mode"),
            ("specials = 'sweets' / goals.rocket = 1", "never holds, deals or makes any rocket"),
            ("mode = 'tap' / specials = 'rockets' / goals.dart = 1", "never holds, deals or makes any dart"),
            ("seed = -1", "`seed` must be"),
            ("teach = 'a'", "a move such as"),
            ("target_win_rate = 60", "from 0 to 1"),
            ("stars = [1, 3, 2]", "three rising scores"),
            ("colors = 9", "from 3 to 8"),
            ("colors = 4 / colours = 5", "as well as `colors`"),
            ("colors = ['red', 'pink', 'blue']", "names `pink`"),
            ("colors = 'r r b y'", "each once"),
            ("weights = 2", "a table"),
            ("weights.cyan = 2", "not among the level's `colors`"),
            ("weights.red = 0", "from 1 to 1000"),
            ("weights = { red = 2, r = 3 }", "given twice"),
            ("goals = 5", "a table"),
            ("goals.candy = 3", "the known ones are red, yellow, blue"),
            ("goals.viruses = 3", "the nearest known one is `virus`"),
            ("difficulty = 3", "the known ones are format, name"),
            ("target_bot = 'clever'", "one of random, casual, greedy, expert"),
            ("goals.jely = 1", "the nearest known one is `jelly`"),
            ("goals.score = 'all'", "must be a whole number, not"),
            ("goals = { red = 1, Red = 2 }", "given twice"),
            ("[goals] / moves = 5", "belongs above the first [table]"),
            ("goals.cyan = 1", "never holds, deals or makes any cyan"),
            ("goals.special = 1", "never holds, deals or makes any special"),
            ("spawn = 1", "a table such as"),
            ("spawn.total = 1", "needs a `piece`"),
            ("spawn.piece = '#'", "a loose piece"),
            ("spawn = { piece = 's', totl = 1 }", "the nearest known one is `total`"),
            ("spawn = { piece = 's', columns = 'i' }", "letters of the board's columns"),
            ("spawn = [{}, {}, {}, {}, {}, {}, {}, {}, {}]", "more than 8"),
            ("spawn.piece = 's' / refill = 'none'", "needs refill"),
            ("exits = 'a9'", "names `a9`"),
            ("exits = []", "must be cells"),
            ("speed = 'low'", "belongs only to mode"),
        ],
    );
}

#[test]
fn a_bad_grid_is_located() {
    assert_one_fault(
        "",
        &[
            ("", "needs a `board`"),
            ("size = '8x0'", "1 to 26 cells a side"),
            ("size = '8x8' / board = 'r'", "as well as `board`"),
            ("board = ''", "has 0 rows"),
            ("board = '_ _'", "only holes"),
            ("board = ''' / r y / b r=! / '''", "line 3: board b2: `r=!` is not a piece"),
            ("board = 'r #6'", "board b1: `#6`"),
            ("board = ''' / r /  / y b / g b'''", "line 2: board row 1 has a length of 1"),
            ("board = '???????????????????????????'", "more than 26 cells"),
            ("board = 'y r<'", "board b1: `r<` is a capsule half"),
            ("board = 'r y' / jelly = '1'", "is 1x1, but the board is 2x1"),
            ("board = 'r y' / jelly = '1 4'", "jelly b1: `4`"),
            ("board = 'r #' / jelly = '1 1'", "jelly b1: it cannot lie under a wall"),
            ("board = 'r _' / jelly = '1 1'", "under a hole"),
            ("board = 'r y' / queue = 'r'", "is 1 wide"),
            ("board = 'r y' / queue = 'r b!'", "queue b1: `b!` cannot wait"),
            ("size = '2x2'", "leaves a legal move"),
            ("colors = 3 / board = ['s s b s s', 's s b s s', 'r r ? y y']", "a `?` tile is in a match"),
        ],
    );
}

#[test]
fn a_bad_piece_is_named_with_its_key() {
    assert_one_fault(
        "size = '8x8' / ",
        &[
            ("pieces = 3", "tables such as [pieces.biscuit]"),
            ("pieces.box.falls = true", "`pieces.box` needs a `token`"),
            ("pieces.box.token = 'r'", "`pieces.box.token` must be one of a d e"),
            ("pieces = { box.token = 'k', tin.token = 'K' }", "is `k`, which `box` has already"),
            ("pieces.Jelly.token = 'k'", "the name of a built-in goal"),
            ("pieces.box = { token = 'k', fall = true }", "the nearest known one is `falls`"),
            ("pieces.box = { token = 'k', look = 'bisuit' }", "the nearest known one is `biscuit`"),
            ("pieces.box = { token = 'k', hit_by = ['match'] }", "only a cover can have"),
            ("pieces.box = { token = 'k', countdown = true }", "only to a piece with on = \"tile\""),
            ("pieces.box = { token = 'k', size = '5x1' }", "1 to 4 cells a side"),
            ("pieces.box = { token = 'k', size = '2x1', grows = true }", "both grow and be big"),
            ("pieces.box = { token = 'k', size = '2x1', leaves = 'k' }", "box is big"),
            ("pieces.box = { token = 'k', opened_by = 'key' }", "names `key`"),
            ("pieces.box.token = 'k' / spawn.piece = 'k'", "box does not fall"),
            ("pieces.box.token = 'k' / spawn.piece = 'box'", "that piece's is \"k\""),
            ("pieces.box.token = 'k' / goals.box = 1", "never holds, deals or makes any box"),
            ("[pieces.box] / token = 'k' / moves = 3", "belongs above the first [table]"),
            ("points.tiles = 1", "the nearest known one is `tile`"),
            ("spawn = { piece = 's', at = 'a1', columns = 'a' }", "as well as `columns`"),
            ("spawn = { piece = 's', chance = 2 }", "from 0 to 1"),
        ],
    );
    assert_one_fault(
        "pieces.ice = { token = 'i', on = 'cover' } / pieces.key = { token = 'q', on = 'tile' } / \
         pieces.cake = { token = 'a', size = '2x1' } / pieces.bone = { token = 'u', on = 'buried' } / ",
        &[
            ("board = 'r i'", "board b1: `i` cannot be here: ice goes by itself in the grid `cover`"),
            ("board = 'r y' / pieces.box.token = 'k' / cover = 'k .'", "box needs on = \"cover\""),
            ("board = 'r k2'", "or a token from [pieces]"),
            ("board = 'r rq2'", "key is no countdown"),
            ("board = 'a r'", "board a1: cake is not whole"),
            ("board = 'r #' / cover = '. i'", "cover b1: ice cannot lie over a wall"),
            ("board = 'a a' / cover = 'i .'", "over cake, which is big"),
            ("board = 'r y' / cover = 'r .'", "only `.` and pieces with on = \"cover\""),
            ("board = 'r y' / buried = 'u .'", "buried a1: bone has no `jelly` over it"),
            ("board = 'r _' / paint = '1 1'", "paint b1: it cannot lie on a hole"),
        ],
    );
}

#[test]
fn a_bad_shape_is_named_with_its_key_and_its_cell() {
    assert_one_fault(
        "board = ['r y _', 'b g r'] / ",
        &[
            ("gravity = 'sideways'", "one of down, up, left, right"),
            ("gravity = 3", "one of down, up, left, right"),
            ("gravity = ['v v', 'v v']", "is 2x2, but the board is 3x2"),
            ("gravity = ['v v v', 'v x v']", "gravity b2: `x` is not one of v ^ < >"),
            ("gravity = ['> < .', 'v v v']", "`gravity`: pieces would fall in a loop for ever, by a1 b1"),
            ("portals = 'a2-a1'", "`portals`: pieces would fall in a loop"),
            ("portals = 'a1-a1'", "`portals`: pieces would fall in a loop"),
            ("portals = 'a2-b1 a2-c2'", "portals a2: two portals lead from it"),
            ("portals = 'a2-c2 b2-c2'", "portals c2: two portals lead to it"),
            ("portals = 'a2-c1'", "portals c1: it is a hole"),
            ("portals = 'a2'", "two cells joined by a hyphen"),
            ("sources = 'a1 d1'", "sources d1: it is off the board"),
            ("sources = 'top'", "names `top`"),
            ("fences = 'a1-b2'", "fences a1: it is not beside b2"),
            ("belts = ['a1']", "two cells or more"),
            ("belts = ['a1 b1', 'b1 b2']", "belts b1: it is on two belts"),
            ("belts = 5", "must be text"),
        ],
    );
    assert_one_fault(
        "",
        &[
            (
                "board = 'k k r' / belts = ['b1 c1'] / pieces.cake = { token = 'k', size = '2x1' }",
                "cake is big",
            ),
            ("board = 'r %' / belts = ['a1 b1'] / gravity = '> <'", "board b1"),
            ("mode = 'capsule' / size = '4x4' / gravity = 'up'", "does not belong to capsule mode"),
        ],
    );
}

#[test]
fn a_shape_reads_the_same_however_it_is_written() {
    let shape = |keys: &str| format!("{:?}", level(&format!("board = ['r y b', 'b g r']\n{keys}")).shape());
    for (clean, typed) in [
        ("gravity = 'up'", "gravity = ' Up '"),
        ("gravity = 'left'", "gravity = ['<<<', '←,←,←']"),
        ("gravity = 'down'", "gravity = '''\r\nV v ↓\r\n. _ v\r\n'''"),
        ("portals = 'a2-b1 b2-c1'", "portals = ['A2-B1,', 'b2-c1']"),
        ("fences = 'a1-b1'", "fences = 'b1-a1; a1-b1'"),
        ("belts = ['a1 b1']", "belts = 'a1, b1'"),
        ("belts = ['a1 b1']", "belts = [['a1', 'b1']]"),
    ] {
        assert_eq!(shape(typed), shape(clean), "{typed}");
    }
}

#[test]
fn a_blank_spreadsheet_cell_is_not_skipped() {
    assert_one_fault(
        "",
        &[
            ("board = 'r,,b'", "row 1 has a blank in column 2"),
            ("board = ''' / r;y; / ;b;g'''", "line 2: board row 1 has a blank in column 3"),
            ("board = ''' / r\ty\tb / g\t\tb'''", "line 3: board row 2 has a blank in column 2"),
            ("board = ['r,y', ',', 'b,g']", "row 2 has a blank in column 1"),
            ("size = '4x1' / jelly = '1,,,1'", "write `.` for none"),
        ],
    );
}

#[test]
fn a_bottle_refuses_what_does_not_belong_in_it() {
    assert_one_fault(
        "mode = 'capsule' / ",
        &[
            ("size = '1x8'", "at least 2 wide"),
            ("size = '8x8' / virus_level = 1", "needs size = \"8x16\""),
            ("size = '8x16' / virus_level = 25", "from 0 to 24"),
            ("size = '8x8' / bottle_seed = 1", "from 2 to 65535"),
            ("size = '8x8' / capsules = 'rg'", "pairs of r, y and b"),
            ("size = '2x1' / queue = 'r r'", "does not belong to capsule mode"),
            ("size = '8x8' / pieces.box.token = 'k'", "does not belong to capsule mode"),
            ("size = '8x8' / specials = 'gems'", "can only be \"none\""),
            ("size = '8x8' / colors = 4", "can only be 3"),
            ("board = '. s'", "board b1: `s` cannot be in capsule mode"),
            ("board = 'r> b'", "board a1: this capsule half has no partner"),
        ],
    );
}

#[test]
fn every_fault_is_reported_at_once_in_the_order_of_the_file() {
    let faults =
        Level::parse("moves = 0\nboard = '''\nr x\nq b'''\ncolor = 4\ngoals.moss = 1").unwrap_err().0;
    let places: Vec<_> =
        faults.iter().map(|fault| (fault.line.unwrap(), fault.key, &fault.cells[..])).collect();
    assert_eq!(
        places,
        [
            (1, Some("moves"), &[][..]),
            (3, Some("board"), &[Cell::new(1, 0)]),
            (4, Some("board"), &[Cell::new(0, 1)]),
            (5, None, &[]),
            (6, Some("goals"), &[]),
        ]
    );
}

#[test]
fn a_hostile_file_is_refused_with_a_bounded_answer() {
    assert!(faults(&"#".repeat(Level::MAX_BYTES + 1))[0].contains("1 MiB"));
    for (start, repeated) in
        [("a = ", "["), ("", "a."), ("", "= =\n"), ("board = '", "r-"), ("", "\u{1b}[2J")]
    {
        let faults = faults(&format!("{start}{}'", repeated.repeat(20_000)));
        assert!(
            faults.len() <= 1000 && faults.iter().all(|fault| fault.len() < 300 && !fault.contains('\u{1b}'))
        );
    }
}

#[test]
fn a_designer_is_warned() {
    for (text, expected) in [
        ("board = ['? ? ? ? ?', '# # # ? ?', '? ? ? ? ?']", "nothing can refill these cells: a3 b3"),
        ("board = ['$ _ ? ? ? ?', '# _ ? ? ? ?']", "cargo cannot get out, as no way leads to an exit: a1"),
        ("board = ['? _ ? ? ? ?', '# _ ? ? ? ?'] / spawn.piece = '$'", "no way leads to an exit: a1"),
        ("board = ['? ? ? ?', '# ? ? ?'] / queue = '$ . . .'", "must first be moved aside: a1"),
        ("board = ['r r r ? ?', '? ? ? ? ?', '? ? ? ? ?']", "the board opens matched: a1 b1 c1"),
        ("board = 'r y b' / stuck = 'end'", "the game is lost before the first move"),
        ("size = '8x8' / teach = 'a1-a2'", "line 2: the `teach` move a1-a2 is not always legal"),
        ("board = 'r r b r s' / goals.stone = 2", "asks for 2, but the level holds only 1"),
        ("board = 'r r b r-' / goals.special = 1", "`specials` is \"none\""),
        ("size = '8x8' / goals = { red = 0, blue = 1 }", "met from the start"),
        ("size = '8x8' / goals.tiles = 'all'", "more keep entering"),
        ("size = '8x8' / [meta] / moves = 5", "line 3: `meta.moves` is not read"),
        ("size = '4x3' / colors = 4 / sources = 'a1 b1'", "nothing can refill these cells: c1 d2 d1"),
        (
            "size = '4x3' / colors = 4 / fences = 'a2-a3' / diagonal = false",
            "nothing can refill these cells: a3",
        ),
        ("board = ['$ ? ? ? ?', '? ? ? ? ?'] / fences = 'a1-a2 a1-b1'", "no way leads to an exit: a1"),
        (
            "board = ['? ? ? ? $', '? ? ? ? ?'] / gravity = 'left' / exits = 'a2'",
            "must first be moved aside: e1",
        ),
        ("size = '4x3' / colors = 4 / gravity = 'left' / queue = 'r . . b'", "which have no source: a"),
        (
            "size = '4x3' / colors = 4 / gravity = 'left' / spawn = { piece = 's', columns = 'b' }",
            "never enters",
        ),
        ("size = '8x8' / mode = 'tap' / match = 'line'", "`match` does nothing here"),
        ("size = '8x8' / match = 'group' / squares = true", "`squares` does nothing here"),
        ("size = '8x8' / finale = true", "cannot be won"),
        ("size = '8x8' / pieces.box.token = 'k'", "`pieces.box` is never drawn"),
        ("board = 'r r b r k' / pieces.box = { token = 'k', every = 2 }", "nothing without `makes`"),
        ("board = 'r r b r k k' / pieces.box = { token = 'k', size = '2x1', falls = true }", "always fixed"),
        ("board = 'r r b r yt' / pieces.timer = { token = 't', on = 'tile', countdown = true }", "one move"),
        ("board = 'r r b r k' / pieces.box = { token = 'k', hit_by = 'blast' }", "has no specials"),
        ("board = 'r r b r k' / pieces.box = { token = 'k', color = 'cyan' }", "waits for a cyan match"),
        (
            "board = 'r r b rq k2' / pieces.key = { token = 'q', on = 'tile' } / \
             pieces.box = { token = 'k', hit_by = [], opened_by = 'key' }",
            "has 2 layers for `key` to open, but the level holds only 1",
        ),
        (
            "board = 'r r b r k s' / goals.stone = 'all' / pieces.box = { token = 'k', makes = 's' }",
            "more keep entering",
        ),
    ] {
        let warnings = level(&text.replace(" / ", "\n")).warnings();
        assert!(warnings.len() == 1 && warnings[0].to_string().contains(expected), "{text}: {warnings:?}");
    }
}

#[test]
fn a_goal_that_no_match_can_reach_draws_a_warning() {
    let island = |piece: &str, more: &str| {
        let rows = format!("'? ? ? ? _ {piece}', '? ? ? ? _ _', '? ? ? ? _ _'");
        let warnings = level(&format!("board = [{rows}]\n{more}")).warnings();
        warnings.iter().any(|warning| warning.message.ends_with("no match can reach these cells: f1"))
    };
    let jelly = "jelly = ['1....1', '......', '......']";
    for (piece, more, is_stranded) in [
        ("?", format!("{jelly}\ngoals.jelly = 'all'"), true),
        ("?", format!("{jelly}\ngoals.jelly = 2\nmatch = 'group'\nmode = 'slide'"), true),
        ("?", format!("{jelly}\ngoals.jelly = 1"), false),
        ("?", format!("{jelly}\ngoals.jelly = 'all'\nspecials = 'sweets'"), false),
        ("?", format!("{jelly}\ngoals.jelly = 'all'\nspawn.piece = '*'"), false),
        ("?", format!("{jelly}\ngoals.red = 3"), false),
        ("#2", "goals.crate = 'all'".into(), true),
        ("r!", "goals.lock = 1".into(), true),
        ("r=", "goals.virus = 'all'".into(), true),
    ] {
        assert_eq!(island(piece, &more), is_stranded, "{piece} with {more}");
    }
}

#[test]
fn a_puzzle_has_a_goal_and_no_chance() {
    for (text, is_puzzle) in [
        ("board = 'r r b r' / refill = 'none' / goals.red = 3", true),
        ("board = 'r r b r' / refill = 'none'", false),
        ("board = 'r r b r' / goals.red = 3", false),
        ("board = 'r r ? r' / refill = 'none' / goals.red = 3", false),
        ("board = 'r r b r' / refill = 'none' / goals.red = 3 / queue = '? . . .'", false),
        ("mode = 'capsule' / board = ['. .', 'r= .'] / capsules = 'rr'", true),
        ("mode = 'capsule' / board = ['. .', 'r= .']", false),
    ] {
        assert_eq!(level(&text.replace(" / ", "\n")).is_puzzle(), is_puzzle, "{text}");
    }
}

#[test]
fn the_crates_copies_of_the_built_in_levels_are_the_repositorys() {
    assert_eq!(
        include_str!("../../levels/first.toml"),
        include_str!("../../../../levels/journey/001-sweetheart.toml")
    );
    for name in Level::built_in_names() {
        let path = format!("{}/../../levels/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(Level::built_in(name).unwrap().text(), std::fs::read_to_string(path).unwrap());
    }
}

#[test]
fn a_long_text_that_is_not_toml_is_read_only_to_its_first_fault() {
    assert_eq!(faults(&"=\n".repeat(Level::MAX_BYTES / 2)).len(), 1);
    assert_eq!(faults(&"=\n".repeat(5)).len(), 5);
}

#[test]
fn every_key_is_in_the_manual_and_its_usual_value_changes_nothing() {
    use tilefall::Mode;
    use tilefall::internal::{KEYS, LOOKS, POINT_KEYS, PROPERTIES, SPAWN_KEYS, Value};

    let manual = MANUAL.concat();
    let keys = KEYS.iter().chain(&SPAWN_KEYS).chain(&POINT_KEYS).map(|key| key.name);
    for name in keys.chain(PROPERTIES.iter().map(|key| key.name)).chain(LOOKS.map(|(name, _)| name)) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
    for mode in [Mode::Swap, Mode::Capsule] {
        let rules = |more: &str| {
            let level = format!("{:?}", level(&format!("mode = '{}'\nsize = '8x8'\n{more}", mode.name())));
            // A key's presence alone can raise the version, which comes first.
            level[level.find("mode").unwrap()..level.find("Notes").unwrap()].to_owned()
        };
        for key in KEYS.iter().filter(|key| key.is_free_in(mode) && !key.name.ends_with("mode")) {
            let Value::Choice(choices) = key.value else { continue };
            for choice in choices {
                let is_usual = *choice == key.usual(mode) || key.name == "target_bot";
                assert_eq!(
                    rules(&format!("{} = '{choice}'", key.name)) == rules(""),
                    is_usual,
                    "{} {choice}",
                    key.name
                );
            }
        }
    }
}

#[test]
fn a_level_needs_only_the_version_of_the_rules_that_has_its_keys() {
    for (keys, version) in [
        ("spawn.piece = 's'", 1),
        ("spawn = { piece = 's', every = 2 }", 2),
        ("specials = 'gems'\ngoals.flame = 1", 2),
        ("points.tile = 1", 2),
        ("mode = 'tap'", 2),
        ("specials = 'rockets'", 2),
        ("spawn.piece = '*^'", 2),
    ] {
        assert_eq!(level(&format!("size = '8x8'\n{keys}")).rules_version(), version, "{keys}");
    }
}

#[test]
fn sound_levels_draw_no_warning() {
    for name in Level::built_in_names() {
        assert_eq!(Level::built_in(name).unwrap().warnings(), [], "{name}");
    }
    for text in [
        "size = '26x26'\nrun = 8",
        "board = ['$ _ ? ? ? ?', '? _ ? ? ? ?']\nportals = 'a2-c1'",
        "board = ['$ _ ? ? ? ?', '# _ ? ? ? ?']\nbelts = ['a1 c1']",
    ] {
        assert_eq!(level(text).warnings(), [], "{text}");
    }
    for page in MANUAL {
        let first_example = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(level(first_example).warnings(), []);
    }
}

#[test]
fn only_stripes_and_wrapped_tiles_give_a_swap_a_direction() {
    for (text, expected) in [
        ("size = '5x5'", false),
        ("size = '5x5'\nspecials = 'gems'", false),
        ("size = '5x5'\nspecials = 'sweets'", true),
        ("size = '5x5'\nspecials = 'sweets'\nmode = 'slide'", false),
        ("board = 'r-! b& * g'", true),
        ("board = 'r@ b+ * g'", false),
        ("size = '5x5'\nqueue = '. ?| . . .'", true),
        ("size = '5x5'\nspawn = { piece = 'r&', at_once = 2 }", true),
        ("board = 'k r'\npieces.egg = { token = 'k', leaves = '?-' }", true),
    ] {
        assert_eq!(Level::parse(text).unwrap().has_directed_swaps(), expected, "{text}");
    }
}

#[test]
fn the_first_level_that_is_kept_ready_is_what_the_reader_makes_of_its_text() {
    let ready = include_str!("../../levels/first.toml");
    let [ready, read] = [ready, &format!("{ready}#another text")].map(|text| Level::parse(text).unwrap());
    assert_eq!(format!("{ready:#?}"), format!("{read:#?}").replace("#another text", ""));
}
