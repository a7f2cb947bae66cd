import numpy as np
import pytest

from meiro import MazeError
from meiro.formats.text.decoding import decode
from meiro.formats.text.reading import parse
from meiro.formats.text.sketches import read_sketch

HALL = [
    "..#####.",
    "###@  #.",
    "#   # ##",
    "# ###  #",
    "#G#.####",
    "###.....",
]
HALL_TILES = [[". #".find(c) if c in ".#" else 1 for c in row] for row in HALL]


def picture(maze):
    return ["".join(". #"[tile] for tile in row) for row in maze.tiles()]


@pytest.mark.parametrize(
    "source",
    [
        HALL,
        [row + "\n" for row in HALL],
        "\n".join(HALL),
        "\r\n".join(HALL),
        "\r".join(HALL),
        "\n\n".join(HALL),
        "|" + "|".join(HALL),
        ["|" + row for row in HALL],
        [row.rstrip(".") for row in HALL],
        [row.replace(".", " ") for row in HALL],
        [row.rstrip(".").replace(".", " ") for row in HALL],
        ["\t " + row + "  \t" for row in HALL],
        ["", *HALL[:3], "", *HALL[3:], "  ", ""],
        ["\ufeffThe great hall", "==============", *HALL, "Press any key."],
        ["#1", *HALL],
        ["; a comment, with ### in it", "8 6", *HALL],
        [HALL[0], HALL[1] + "   <- start here", *HALL[2:]],
        ["大広間", *(row.translate(str.maketrans("#@G .", "■＠Ｇ　．")) for row in HALL)],
    ],
)
def test_every_way_to_type_a_map_gives_the_same_maze(source):
    maze = parse(source)
    assert (maze.tiles().tolist(), maze.start, maze.goals, maze.unit) == (HALL_TILES, (3, 1), ((1, 4),), "tiles")


def test_one_string_and_a_width():
    assert parse("".join(HALL), width=8) == parse(HALL)
    with pytest.raises(MazeError, match="48 characters do not make whole rows of width 7"):
        parse("".join(HALL), width=7)
    with pytest.raises(MazeError, match="6 lines already"):
        parse(HALL, width=8)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_encodings(encoding):
    text = "迷路\n" + "\n".join(HALL).translate(str.maketrans("#@G ", "■＠Ｇ　"))
    assert parse(decode(text.encode(encoding))) == parse(HALL)


def test_a_bad_byte_is_harmless_in_a_title_and_an_error_in_the_map():
    assert parse(decode(b"Caf\xe9 du coin\n" + "\n".join(HALL).encode(), "utf-8")) == parse(HALL)
    with pytest.raises(MazeError, match=r"line 2, column 3.*--encoding"):
        parse(decode(b"#####\n#@\xffG#\n#####", "utf-8"))


def test_binary_files_and_unknown_encodings_are_refused():
    with pytest.raises(MazeError, match="binary"):
        decode(bytes(range(256)) * 4)
    for name in ("klingon", "base64"):
        with pytest.raises(MazeError, match="--encoding"):
            decode(b"###", name)


def test_dots_are_floor_where_no_floor_is_blank():
    assert picture(parse(["####.", "#@..G", "#####"])) == ["#### ", "#    ", "#####"]
    assert picture(parse(["  ###", "###.#", "#@..#", "#####"])) == ["..###", "### #", "#   #", "#####"]


def test_a_sealed_pocket_is_floor():
    assert picture(parse(["#####", "#@# #", "#####"])) == ["#####", "# # #", "#####"]


def test_two_doors_are_the_ends():
    maze = parse(["# ###", "#   #", "### #", "#", "#####"])
    assert (maze.start, maze.goals) == ((1, 0), ((4, 3),))
    assert "two doors" in maze.notes[0]


def test_a_door_on_the_right_of_a_dotted_map_survives_the_loss_of_trailing_blanks():
    rows = ["..#####", "###@# #", "#      ", "#######"]
    assert picture(parse([row.rstrip() for row in rows])) == [row.replace("@", " ") for row in rows]


def test_an_outline_with_doors_keeps_its_notches_outside():
    expected = [
        "......# ###......",
        "......#   #......",
        "......### #......",
        "........# #......",
        "######### #######",
        "#               #",
        "####### ### ### #",
        "......# #.# #.# #",
        "......# #.# #.# #",
        "......###.# #.###",
        "..........# #....",
        "..........# #....",
    ]
    maze = parse([row.replace(".", " ") for row in expected])
    assert picture(maze) == expected
    assert (maze.start, maze.goals) == ((7, 0), ((11, 11),))


def test_marks_in_an_open_field():
    maze = parse(["@   #", "  #", "    # G"])
    assert np.count_nonzero(maze.floor()) == 18
    assert "no outer wall" in maze.notes[0]


@pytest.mark.parametrize(
    ("rows", "message", "position"),
    [
        (["A title", "", " #####", " #@ @#", " #####"], "line 4, column 5: a second start", (3, 1)),
        (["#####", "#@q #", "#####"], "line 2, column 3: unknown character 'q'", (2, 1)),
        (["#######", "#@    #", "# oops#", "#G    #", "#######"], "line 3, column 5: unknown character 'p'", (4, 2)),
        (["|#####|#@ ?#|#####"], "line 1, column 11: unknown character '?'", (3, 1)),
        (["####..", "#  @..", "####.."], "line 2, column 4: the start is beside the outside", (3, 1)),
        ([" ", ""], "empty", None),
        (["###", "###"], "no floor", None),
        ([1, 2], "a list of strings", None),
    ],
)
def test_errors_say_where(rows, message, position):
    with pytest.raises(MazeError) as raised:
        parse(rows)
    assert message in str(raised.value)
    assert raised.value.position == position


def test_a_sketch_keeps_its_blank_rows_and_margin():
    sketch = read_sketch("My sketch\n\n @oo\n\n . #G\n")
    assert sketch.route.astype(int).tolist() == [[0, 1, 1, 1, 0], [0] * 5, [0, 0, 0, 0, 1]]
    assert (np.argwhere(sketch.walls).tolist(), np.argwhere(sketch.dots).tolist()) == ([[2, 3]], [[2, 1]])
    assert (sketch.start, sketch.goal, sketch.where(4, 2)) == ((1, 0), (4, 2), "line 5, column 5")


@pytest.mark.parametrize(
    ("text", "message"), [("@oG\n  G", "line 2, column 3: a second goal"), ("#?#", "unknown"), ("words", "no sketch")]
)
def test_faulty_sketches(text, message):
    with pytest.raises(MazeError, match=message):
        read_sketch(text)


def test_a_map_that_is_mostly_edged_with_wall_fills_its_box_and_says_so():
    maze = parse(["#@###", "#   #", "# # ###", "#     #", "#####G#"])
    assert maze.tiles().all()
    assert "blank corners" in maze.notes[0]
