"""The maps of other programs. A slash stands for a line end."""

import pytest

from meiro import MazeError
from meiro.formats.text.reading import parse
from meiro.formats.text.writing import to_text

HOOK = "#####/#@  #/### #/#G  #/#####"
SNAKE = "#######/#@#   #/# # # #/#   #G#/#######"


def read(text, **options):
    return parse(text.replace("/", "\n"), **options)


def shown(maze):
    return to_text(maze).replace("\n", "/")


@pytest.mark.parametrize("marks", ["SG", "SE", "SF", "AB", "sg", "se", "ab", "ＳＧ"])
@pytest.mark.parametrize("floor", " .0O□")
@pytest.mark.parametrize("wall", "#%*X■█1")
def test_usual_characters(wall, floor, marks):
    assert shown(read("5 5/" + HOOK.translate(str.maketrans("# @G", wall + floor + marks)))) == HOOK


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("#####/#S**#/###*#/#E**#/#####", "tiles"),
        ("*****/*Soo*/***o*/*Eoo*/*****", "tiles"),
        ("WWWWW/WS..W/WWW.W/WE..W/WWWWW", "tiles"),
        ("+---+/|S  |/|## |/|E  |/+---+", "tiles"),
        ("#####/#@  #/### #/#$  #/#####", "tiles"),
        ('rows = [/  "#####",/  "#S  #",/  "### #",/  "#E  #",/  "#####"/]', "tiles"),
        ("██████████/██S     ██/██████  ██/██ E    ██/██████████", "doubled"),
        ("##########/##SS****##/######**##/##EE****##/##########", "doubled"),
        ("■■■■■/■Ｓ    ■/■■■  ■/■G     ■/■■■■■", "doubled"),
        ("# # # # #/# S     #/# # #   #/# E     #/# # # # #", "csv"),
        ("5 5/1 1 1 1 1/1 2 0 0 1/1 1 1 0 1/1 3 0 0 1/1 1 1 1 1", "csv"),
        ("Hook;;;;/;;;;/1;1;1;1;1/1;S;0;0;1/1;1;1;0;1/1;F;0;0;1/1;1;1;1;1", "csv"),
        ("#\t#\t#\t#\t#/#\tS\t\t\t#/#\t#\t#\t\t#/#\tE\t\t\t#/#\t#\t#\t#\t#", "csv"),
        ("[[1, 1, 1, 1, 1],/ [1, 2, 0, 0, 1],/ [1, 1, 1, 0, 1],/ [1, 3, 0, 0, 1],/ [1, 1, 1, 1, 1]]", "csv"),
        (",0,1,2,3,4/0,1,1,1,1,1/1,1,2,0,0,1/2,1,1,1,0,1/3,1,3,0,0,1/4,1,1,1,1,1.0", "csv"),
        ('rows = ["#####",/        "#S  #",/        "### #",/        "#E  #",/        "#####"]', "tiles"),
        ('MAZE = """#####/#S  #/### #/#E  #/#####/"""', "tiles"),
        ("```text/#####/#S  #/### #/#E  #/#####/```", "tiles"),
        ("int m[5][5] = {/{1,1,1,1,1},/{1,2,0,0,1},/{1,1,1,0,1},/{1,3,0,0,1},/{1,1,1,1,1}/};", "csv"),
        ("m = np.array([[1,1,1,1,1], [1,2,0,0,1], [1,1,1,0,1], [1,3,0,0,1], [1,1,1,1,1]])", "csv"),
        ("%%%%%/%P o%/%%% %/%.  %/%%%%%", "pacman"),
    ],
)
def test_tile_maps(text, family):
    maze = read(text)
    assert (shown(maze), maze.source.format) == (HOOK, family)
    assert read(text, format=family) == maze


def test_a_dungeon_is_not_taken_for_thin_walls():
    room = "------/|....|/|.@..+/------"
    with pytest.raises(MazeError, match="--legend"):
        read(room)
    assert shown(read(room, legend="wall=-|+")) == "######/#    #/# @  #/######"


def test_a_trail_of_dots_is_floor():
    assert shown(read("#######/#S....#/# ###.#/#   #E#/#######")) == "#######/#@    #/# ### #/#   #G#/#######"


def test_walls_that_pair_up_by_chance_are_not_doubled():
    assert read("S...../..##../.....G").width == 6


def test_one_is_wall_unless_zero_clearly_is_and_the_doubt_is_told():
    field, corridor = read("00000/01100/00010/00000"), read("0100000/0111110/0100010/0101110/0000010")
    assert field.floor().sum() == 17
    assert shown(corridor) == "#@#####/#     #/# ### #/# #   #/#####G#"
    assert "--legend 'wall=0'" in field.notes[0]
    assert "--legend 'wall=1'" in corridor.notes[0]
    assert read("00000/01100/00010/00000", legend="wall=0").floor().sum() == 3


@pytest.mark.parametrize(
    "legend",
    ["wall=T~ floor=_ start=m goal=c", "wall=T~,start=m,goal=c", {"wall": "T~", "start": "m", "goal": "c"}],
)
def test_a_legend_overrules_the_guess(legend):
    assert shown(read("TTTTT/Tm__T/T~~_T/Tc__T/TTTTT", legend=legend)) == HOOK


@pytest.mark.parametrize(
    ("legend", "message"), [("#", "roles"), ("wal=#", "did you mean 'wall'"), ("wall=# floor=#", "both"), (5, "roles")]
)
def test_faulty_legends(legend, message):
    with pytest.raises(MazeError, match=message):
        read(HOOK, legend=legend)


COLLECTION = (
    "; Two rooms/Comment:/-- by nobody//; 1/#####/#@$.#/#####/Title: One//__###/###+#/#-$*#/#####//####/#@*#/####"
)


def test_sokoban_levels():
    first, second, third = (read(COLLECTION, level=level) for level in (1, 2, 3))
    assert [shown(maze) for maze in (first, second)] == ["#####/#@  #/#####", "..###/###@#/#   #/#####"]
    assert (third.source.format, third.source.levels, third.goals, third.notes) == ("sokoban", 3, (), ())
    assert "--level" in read(COLLECTION).notes[0]
    assert read(COLLECTION, legend="goal=.").goals == ((3, 1),)
    with pytest.raises(MazeError, match="holds 3"):
        read(COLLECTION, level=4)


def test_pacman_dots_are_goals_and_ghosts_are_floor():
    maze = read("%%%%%%/%.GP.%/%%%%%%")
    assert (maze.goals, maze.floor().sum()) == (((1, 1), (4, 1)), 4)
    assert "--from tiles" in maze.notes[0]
    assert read("%%%%%%/%.GP.%/%%%%%%", format="tiles").goals == ((2, 1),)


def test_moving_ai():
    maze = read("type octile/height 2/width 4/map/@.GT/OS.W")
    assert (maze.tiles().tolist(), maze.start, maze.goals) == ([[2, 1, 1, 2]] * 2, None, ())
    with pytest.raises(MazeError, match="line 6 has 3 tiles"):
        read("type octile/height 2/width 4/map/@..T/@..")
    with pytest.raises(MazeError, match="height 3"):
        read("type octile/height 3/width 4/map/@..T/@..T")


@pytest.mark.parametrize(
    "text",
    [
        "+-+-+-+/|S|   |/+ + + +/|   |E|/+-+-+-+",
        "+--+--+--+/|S |. .. |/+. +. +. +/|.... |E |/+--+--+--+",
        "+-----+-----+-----+/|     |           |/|  S  |           |/+     +     +     +/"
        "|           |     |/|           |  E  |/+-----+-----+-----+",
        "+---+-------+/| A |       |/|   +   +   |/|       | B |/+-------+---+",
        "o---o---o---o/| S |       |/o   o   o   o/|       | G |/o---o---o---o",
        "┌─┬───┐/│S│   │/│ ╵ ╷ │/│   │E│/└───┴─┘",
        "╔═══╦═══════╗/║ S ║       ║/║   ╨   ╥   ║/║       ║ E ║/╚═══════╩═══╝",
    ],
)
def test_thin_walls_with_marks(text):
    maze = read("Snake/" + text)
    assert (shown(maze), maze.unit, maze.width, maze.height) == (SNAKE, "cells", 3, 2)


@pytest.mark.parametrize(
    "text",
    [
        " _____/| |   |/|___|_|",
        " _ _ _/| |   |/|_ _|_|",
        "._._._./| | . |/|_._|_|",
        "┌─┬───┐/│ ╵ ╷ │/└───┴─┘",
        "┌┬─┐/│╵╷│/└─┴┘",
    ],
)
def test_thin_walls_with_one_line_for_each_row(text):
    assert shown(read(text).marked((0, 0), [(2, 1)])) == SNAKE


def test_gaps_in_a_thin_outer_wall_are_doors():
    maze = read("+  +--+--+/|  |     |/+  +  +  +/|     |/+--+--+--+")
    assert shown(maze) == "# #####/#@#   #/# # # #/#   #G /#######"
    assert set(maze.doors) == {((0, 0), 0), ((2, 1), 1)}


def test_a_mark_in_or_before_a_doorway_counts_for_the_cell_behind():
    assert read("  S/+   +---+/|       |/+---+-E-+").start == (0, 0)
    assert read("  S/+   +---+/|       |/+---+ E +").goals == ((1, 0),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("+--+--+--+/|S |     |/+  +  +  +/|      |E|/+--+--+--+", "line 4, column 8: this wall is out of line"),
        ("+---+---+/| S   S |/+---+---+", "line 2, column 7: a second start"),
        ("+---+---+/| S   ? |/+---+---+", "line 2, column 7: unknown character"),
        ("1,1,1/1,25,1/1,1,1/1,1,1", "line 2, column 3: the value '25'"),
        ("9515391/EBABAE8/96A8416/C3A83D2", "not supported"),
        (" __/╱  ╲__/╲__╱  ╲/   ╲__╱", "not supported"),
        ("5#|#@$.#|5#", "run-length"),
        ("#####/#SXX#/#####", "line 2, column 3: unknown character 'X'"),
        ("Dear diary", "no maze of a supported family"),
    ],
)
def test_what_cannot_be_read_is_refused(text, message):
    with pytest.raises(MazeError, match=message):
        read(text)


def test_a_thin_outline_with_doors_has_no_cell_where_it_has_no_posts():
    maze = read("+  +--+/|     |/+--+  +--+/|        |/+--+--+  +")
    assert (maze.floor().tolist(), maze.goal) == ([[True, True, False], [True] * 3], (2, 1))


def test_a_word_in_the_first_row_does_not_make_it_a_title():
    with pytest.raises(MazeError, match="line 1, column 1: the value 'none'"):
        read("none,1,1,1,1/1,0,0,0,1/1,1,1,1,1")


def test_a_comma_in_a_legend():
    assert read("####/#@,#/####", legend="floor=, wall=#").floor().sum() == 2


def test_saved_tile_numbers():
    assert read("0,2,2,2/0,2,1,2/0,2,2,2").tiles().tolist() == [[0, 2, 2, 2], [0, 2, 1, 2], [0, 2, 2, 2]]
