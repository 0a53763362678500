//! Changing one value of a level's text.

use tilefall::internal::{with_key, with_list};

#[test]
fn only_the_value_changes() {
    let text = "\u{feff}# é\r\n\"moves\"   =  0x10 # tight\r\n\r\nsize='5x5'\n[meta]\r\nmoves = 1";
    assert_eq!(with_key(text, "moves", "7"), text.replace("0x10", "7"));
    let text = "stars = [ # why\n 1, # easy\n 2,\n '3',\n] # old\nsize = '5x5'\n";
    assert_eq!(
        with_list(text, "stars", &[40, 50, 60]),
        "stars = [ # why\n 40, # easy\n 50,\n 60,\n] # old\nsize = '5x5'\n"
    );
}

#[test]
fn a_new_key_joins_the_settings() {
    for (before, after) in [
        ("size = '5x5'", "size = '5x5'\nK = 1"),
        ("seconds = 9 # why\r\nsize = '5x5'\r\n", "seconds = 9 # why\r\nK = 1\r\nsize = '5x5'\r\n"),
        (
            "run = 3\n\n# art\nboard = '''\n?\n'''\ncolors = 4\n",
            "run = 3\nK = 1\n\n# art\nboard = '''\n?\n'''\ncolors = 4\n",
        ),
        (
            "board = '''\n?\n''' # one\n[goals]\nred = 1\n",
            "board = '''\n?\n''' # one\nK = 1\n[goals]\nred = 1\n",
        ),
        ("size = '5x5'\n[[spawn]]\npiece = '$'\n", "size = '5x5'\nK = 1\n[[spawn]]\npiece = '$'\n"),
    ] {
        assert_eq!(with_key(before, "K", "1"), after);
    }
}
