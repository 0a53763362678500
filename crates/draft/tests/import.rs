//! Other formats, as people save them.

use tilefall_draft::{Error, Outline, is_level};

fn import(text: &str, name: &str) -> Result<String, Error> {
    tilefall_draft::import(text, name).map(|imported| imported.text)
}

/// Its name and mode, then its rows.
fn picture(text: &str) -> String {
    let sheet = Outline::of(&import(text, "file").unwrap()).sheet.unwrap();
    let rows: Vec<_> = sheet.drawing.board.iter().map(|row| row.join(" ")).collect();
    format!("{} {}: {}", sheet.name, sheet.mode, rows.join(" / "))
}

/// As each program saves it, and as it is pasted.
fn spellings(sheet: &str) -> [String; 5] {
    let (crlf, tabs) = (sheet.replace('\n', "\r\n"), sheet.replace(',', "\t"));
    [
        sheet.into(),
        format!("\u{feff}{}", crlf.replace(',', ";")),
        tabs.replace('\n', "\r\n"),
        tabs,
        sheet.replace('\n', "\r"),
    ]
}

const LEVEL: &str = "format = 1\nname = \"Pond\"\n\nboard = \"\"\"\n_ ?  r-\n? #2 _\n\"\"\"\n";

#[test]
fn a_spreadsheet_is_read_however_it_was_saved() {
    for sheet in [
        "_,?,r-\n?,#2,_\n",
        "\u{feff}_;?;R-\r\n?;#2;_\r\n",
        "sep=;\n_;?;r-\n?;#2;_",
        "\t?\tr-\n?\t#2\n",
        "\"_\", ? ,\"r-\"\n\n?,#2,_\n,,\n",
        ",,,\n,_,?,r-,\n,?,#2,_,\n",
        ",A,B,C\n1,_,?,r-\n2,?,#2,_\n",
        "_ ? r-\n?#2_\n",
    ] {
        assert_eq!(import(sheet, "Pond").as_deref(), Ok(LEVEL), "{sheet}");
    }
    assert_eq!(import("Pond,,\n,,\n_,?,r-\n?,#2,_\n", "file").as_deref(), Ok(LEVEL));
    assert_eq!(import(LEVEL, "other").as_deref(), Ok(LEVEL));
}

#[test]
fn a_grid_says_what_it_is() {
    assert!(import("0,1\n1,1\n", "").unwrap().contains("_ ?\n? ?"));
    assert!(import("r>,b<\n", "").unwrap().contains("mode = \"capsule\""));
    assert!(import("?,\n,\n?,?\n", "").unwrap().contains("? _\n_ _\n? ?"));
}

#[test]
fn blank_cells_titles_and_labels_leave_the_board_as_it_was_drawn() {
    for (sheet, expected) in [
        ("?,?\n,\n?,?\n", "file swap: ? ? / _ _ / ? ?"),
        (",,\n,?,?\n,,\n,,\n,?,?\n,,\n", "file swap: ? ? / _ _ / _ _ / ? ?"),
        ("?,,?\n?,,?\n", "file swap: ? _ ? / ? _ ?"),
        ("1,1\n,\n0,1\n", "file swap: ? ? / _ _ / _ ?"),
        (",A,B\n1,?,?\n2,,\n3,?,s\n", "file swap: ? ? / _ _ / ? s"),
        (",0,1,2\n0,1,1,0\n1,0,1,1\n2,1,1,1\n", "file swap: ? ? _ / _ ? ? / ? ? ?"),
        ("Boss\n?,?\n?,#2\n", "Boss swap: ? ? / ? #2"),
        ("Boss,\n?,?\n?,#2\n", "Boss swap: ? ? / ? #2"),
        ("12\n1,1\n0,1\n", "12 swap: ? ? / _ ?"),
        ("Bog,,\nby me,,\n,,\n,?,?\n,?,#2\n", "Bog swap: ? ? / ? #2"),
        ("Moss\n????\n??s?\n", "Moss swap: ? ? ? ? / ? ? s ?"),
        (",A,B\n1,?,?\n,,\n2,?,s\n,,\n", "file swap: ? ? / _ _ / ? s"),
        ("[WIP] Boss\n?,?\n", "[WIP] Boss swap: ? ?"),
        ("moves = 20\n?,?\n", "moves = 20 swap: ? ?"),
        ("R g b\ng b r\n", "file swap: r g b / g b r"),
        ("Rgb\ngbr\n", "file swap: r g b / g b r"),
        (",\nr=,b\nb,y\ny,r\n", "file capsule: . . / r= b / b y / y r"),
        ("1 0 1\n1 1 1\n", "file swap: ? _ ? / ? ? ?"),
        ("101\n111\n", "file swap: ? _ ? / ? ? ?"),
        ("r|bg\nbgr\n", "file swap: r| b g / b g r"),
        (",,,\n,,,\n,r>,b<,\n,y=,,\n", "file capsule: . . . . / . . . . / . r> b< . / . y= . ."),
        (",,\n,r=,\nb=,,y=\n", "file capsule: . . . / . r= . / b= . y="),
        ("Jar\n,A,B\n1,,\n2,,r=\n", "Jar capsule: . . / . r="),
        (",?,\n?,r=,?\n", "file swap: _ ? _ / ? r= ?"),
    ] {
        for spelling in spellings(sheet) {
            assert_eq!(picture(&spelling), expected, "{spelling:?}");
        }
    }
}

#[test]
fn a_slip_is_named_at_its_own_row_and_column() {
    for (sheet, cause) in [
        ("1,1,1\nX,1,X\n1,1,1\n", "row 2, column 1: `X` is not a piece of a mask"),
        ("?,?,?\n?,1,?\n", "row 2, column 2: `1` is not a piece"),
        ("Title\n\n\n?,?\n\n?,x\n", "row 6, column 2: `x`"),
        (",,\n,?,?\n,,\n,?,#7\n", "row 4, column 3: `#7`"),
        (",x,\n?,?,?\n", "row 1, column 2: `x`"),
        ("????\n?,?,?,?\n", "row 1, column 1: `????`"),
        ("? #2\n?,?\n", "row 1, column 1: `? #2`"),
        ("#22,\n?,?\n", "row 1, column 1: `#22`"),
        (",1,2,\n1,1,1,1\n", "row 1, column 3: `2`"),
        ("1,2,3\n2,3,1\n1,1,2\n", "row 1, column 2: `2`"),
        ("r|b|g\nb|g|y\nr|b g\n", "seems to part the cells"),
        ("? ? ?\n? ? q\n", "row 2, column 3: `q`"),
        ("????\n??q?\n", "row 2, column 3: `q"),
        ("r|b|g\nb|g|y\n", "seems to part the cells"),
        ("| r | b |\n| ? | #2 |\n", "seems to part the cells"),
        ("r-b-g\nb-g-y\n", "seems to part the cells"),
    ] {
        for spelling in spellings(sheet) {
            let message = import(&spelling, "").unwrap_err().to_string();
            assert!(message.contains(cause), "{spelling:?}: {message}");
        }
    }
}

#[test]
fn what_is_left_out_or_guessed_is_named() {
    let imported = |text| tilefall_draft::import(text, "").unwrap();
    let ids = imported(r#"{"tiles": [[0, 1, 2], [-1, 2, "r"]], "move_count": 3, "jelly": [[1]], "id": 7}"#);
    assert!(ids.unread[0].starts_with("the ids `2`, `-1`, `\"r\"` in `tiles`, first at row 1, column 3"));
    assert!(ids.unread[1].starts_with("the keys `jelly`, `move_count`."));
    assert_eq!(ids.text.matches("# Not imported: ").count(), 2);
    assert_eq!(ids.guesses, ["left out, as mere labels: `id`"]);
    assert!(imported("?,?,?\n?,?\n").guesses[0].starts_with("row 2 is shorter"));
    assert!(imported("Pond\nMoves: 20\n?,?\n").guesses[0].ends_with("`Moves: 20`"));
    for (text, guess) in [
        (",wall,\n?,?,?\n", "`wall` was taken for the title"),
        ("BOSS\n????\n", "`BOSS` was taken for a row"),
        ("1,1,1\n2,1,1\n3,1,0\n", "the first column counts up"),
        ("r=,b\n,y\nb,r\n", "not read as a capsule level"),
        ("r|b|g\nrbg\nbgr\n", "row 1: a `|` after a tile"),
        ("{tiles: [[1]], moves: 9.0, name: 'a', title: 'b'}", "`title`"),
    ] {
        assert!(imported(text).guesses.concat().contains(guess), "{text}");
    }
    let plain = imported("Boss\n?,\n,?\n");
    assert_eq!((plain.unread, plain.guesses), (vec![], vec![]));
    assert!(
        !imported("{tiles: [[1]], name: 'a\\u009b', '\\n\\u001b': 1}").text.contains(['\u{9b}', '\u{1b}'])
    );
}

#[test]
fn a_level_is_known_however_faulty_and_other_settings_are_not() {
    for text in [
        "borad = '?'",
        "Board = '?'",
        "name = 'A'\nmoves = 3",
        "[meta]\nsize = '3x3'",
        "grid = '?'\ngoals = {}",
    ] {
        assert!(is_level(text), "{text}");
    }
    for text in
        ["[package]\nname = 'a'", "max_width = 110", "name = 'a'\n[theme]\ncolors = 3", "r=,b=\n", "r= b="]
    {
        assert!(!is_level(text), "{text}");
    }
}

#[test]
fn a_mask_brings_its_moves_and_score() {
    assert_eq!(
        import("{ \"tiles\": [[0, 1], [1, 1],], \"targetScore\": 900, \"moves\": 7, }", "").unwrap(),
        "format = 1\nmoves = 7\ngoals = { score = 900 }\n\nboard = \"\"\"\n_ ?\n? ?\n\"\"\"\n"
    );
}

#[test]
fn what_cannot_be_read_is_named() {
    for (text, cause) in [
        ("?,?\n?,red\n", "row 2, column 2: `red` is not a piece"),
        ("? ? ?\n? ?\n", "not all of one length"),
        (&"note,1\n".repeat(40), "`note` is not a piece"),
        (&"?,?\n".repeat(40), "at most 26 cells"),
        (&"?\n".repeat(450_000), "at most 26 cells"),
        (&format!("?,?\n{}?,?", ",\n".repeat(450_000)), "at most 26 cells"),
        (&format!("?{}?", ",".repeat(900_000)), "at most 26 cells"),
        ("", "holds no grid"),
        ("{\"moves\": 3}", "missing field `tiles`"),
        ("{\"tiles\": [[1], [1, 1]]}", "row 2 of `tiles`"),
        (&"?,".repeat(27), "at most 26 cells"),
        (&format!("{{a:{}", "[".repeat(100_000)), "too large"),
        (&"?".repeat(2 << 20), "1 MiB"),
    ] {
        let message = import(text, "").unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
