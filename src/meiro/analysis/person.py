"""The simulated solver, who heads towards the goal, sees short dead ends at a glance, and backs up."""

from __future__ import annotations

from typing import NamedTuple

from meiro.analysis.network import PARTS, Network
from meiro.core.arrays import Buffer
from meiro.core.cells import at
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel

GLANCE = 3  # cells: a dead end no deeper than this is seen without going in
WHIM = 3 * PARTS  # a way may look up to this much farther from the goal than it is

# What each thing costs, in tenths of a step that is walked in vain.
STEP_ON_ROUTE, STEP_IN_VAIN, CHOICE = 1, 10, 20
LONG_ROUTE = 200  # steps, beyond which mere length makes a route no harder

SHUNNED = 255  # in `Survey.visitor`: the place is seen to lead nowhere


class Survey(NamedTuple):
    """An item for each place, all zero at first."""

    parent: Buffer  # the place before it on a shortest route from the start
    depth: Buffer  # how many places deep the maze goes on from it, itself included
    visitor: Buffer  # the last solver to have been there
    trail: Buffer  # scratch: a queue or a stack of places


@kernel
def take_survey(network: Network, survey: Survey) -> None:
    """Fill in the parents and the depths, and shun the last cells of every dead end."""
    for index in range(_spread(network, survey) - 1, 0, -1):
        place = at(survey.trail, index)
        parent, depth = at(survey.parent, place), at(survey.depth, place) + 1
        survey.depth[place] = depth
        survey.depth[parent] = max(at(survey.depth, parent), depth)
        if depth <= GLANCE and place != network.goal and _leads_nowhere(network, survey, place):
            survey.visitor[place] = SHUNNED


@kernel
def _spread(network: Network, survey: Survey) -> int:
    """List the places by their steps from the start, and return how many they are."""
    survey.trail[0] = survey.parent[network.start] = network.start
    head, tail = 0, 1
    while head < tail:
        place = at(survey.trail, head)
        for link in range(at(network.first, place), at(network.first, place + 1)):
            beyond = at(network.links, link)
            if not at(survey.parent, beyond):
                survey.parent[beyond] = place
                survey.trail[tail] = beyond
                tail += 1
        head += 1
    return tail


@kernel
def _leads_nowhere(network: Network, survey: Survey, place: int) -> bool:
    ways = 0
    for link in range(at(network.first, place), at(network.first, place + 1)):
        ways += at(survey.visitor, at(network.links, link)) != SHUNNED
    return ways == 1


@kernel
def total_effort(network: Network, survey: Survey, dice: Buffer, solvers: int) -> int:
    """What it costs so many solvers, one after another, to reach the goal. There must be a route."""
    effort = 0
    for solver in range(1, solvers + 1):
        place, steps = network.start, 0
        while place != network.goal:
            survey.visitor[place] = solver
            onward, choices = _likeliest(network, survey, dice, place, solver)
            if choices:
                effort += CHOICE * (choices > 1)
                survey.trail[steps] = place
                place, steps = onward, steps + 1
            else:
                effort += STEP_IN_VAIN
                place, steps = at(survey.trail, steps - 1), steps - 1
        effort += STEP_ON_ROUTE * min(steps, LONG_ROUTE)
    return effort


@kernel
def _likeliest(network: Network, survey: Survey, dice: Buffer, place: int, solver: int) -> tuple[int, int]:
    """The new place next to this one that seems nearest to the goal, and how many there are to choose from."""
    best, least, choices = 0, 0, 0
    for link in range(at(network.first, place), at(network.first, place + 1)):
        beyond = at(network.links, link)
        if at(survey.visitor, beyond) < solver:
            seems = -1 if beyond == network.goal else at(network.away, beyond) + below(roll(dice), WHIM)
            if not choices or seems < least:
                best, least = beyond, seems
            choices += 1
    return best, choices


@kernel
def list_route(network: Network, survey: Survey) -> int:
    """Write a shortest route into the trail, from the goal back, and return how many places it has."""
    place, length = network.goal, 1
    survey.trail[0] = place
    while place != network.start:
        place = at(survey.parent, place)
        survey.trail[length] = place
        length += 1
    return length


@kernel
def wrong_turns(network: Network, survey: Survey, route: Buffer) -> tuple[int, int, int, int]:
    """The forks that need a decision, the wrong turns at them, their depths added up, and the greatest."""
    forks, count, total, deepest = 0, 0, 0, 0
    for index in range(1, len(route)):
        place, before = at(route, index), count
        for link in range(at(network.first, place), at(network.first, place + 1)):
            beyond = at(network.links, link)
            on_route = beyond == at(route, index - 1) or beyond == at(survey.parent, place)
            if not on_route and at(survey.visitor, beyond) != SHUNNED:
                depth = at(survey.depth, beyond)
                count, total, deepest = count + 1, total + depth, max(deepest, depth)
        forks += count > before
    return forks, count, total, deepest
