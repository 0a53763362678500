//! Other formats, as people save them.

use tilefall_draft::import;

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
