"""Lays out a memo and its neighbours, for the template to draw."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

NODE_HEIGHT, NODE_GAP, EDGE_GAP = 70, 14, 24
LETTER_WIDTH = 7.2


@dataclass(frozen=True)
class Shape:
    """On a wide screen, relations that lead to the memo stand on its left. A phone has one side only."""

    name: str
    two_sided: bool
    centre: int
    node: int
    bend: int
    label: int


WIDE = Shape("wide", two_sided=True, centre=200, node=240, bend=56, label=144)
NARROW = Shape("narrow", two_sided=False, centre=76, node=136, bend=26, label=112)


@dataclass(frozen=True)
class Edge:
    global_id: str
    title: str
    label: str
    direction: str
    rel_type: str


@dataclass(frozen=True)
class Node:
    global_id: str
    lines: list[str]
    x: float
    y: float
    width: int
    height: int


@dataclass(frozen=True)
class Arrow:
    """The path runs from the centre to the neighbour, whichever way the relation points."""

    edge: Edge
    path: str
    label_x: float
    label_y: float


@dataclass(frozen=True)
class Graph:
    name: str
    width: int
    height: int
    centre: Node
    nodes: list[Node]
    arrows: list[Arrow]


def lay_out(global_id: str, title: str, edges: Sequence[Edge], shape: Shape) -> Graph:
    groups: dict[str, list[Edge]] = {}
    for edge in edges:
        groups.setdefault(edge.global_id, []).append(edge)
    sides: dict[int, list[list[Edge]]] = {-1: [], 1: []}
    for group in groups.values():
        leads_here = any(edge.direction == "incoming" for edge in group)
        sides[-1 if shape.two_sided and leads_here else 1].append(group)
    reach = shape.bend + shape.label
    wing = reach + shape.node
    tall = {side: sum(_height(group) + NODE_GAP for group in column) for side, column in sides.items()}
    ports = {side: sum(map(len, column)) for side, column in sides.items()}
    port_gap = EDGE_GAP if max(ports.values()) <= 4 else EDGE_GAP // 2
    centre_height = max(NODE_HEIGHT, port_gap * max(ports.values()) + NODE_GAP)
    height = max(*tall.values(), centre_height + NODE_GAP)
    lines = _wrap(title, shape.centre) if shape.two_sided else []
    centre = Node(
        global_id, lines, wing * bool(sides[-1]), (height - centre_height) / 2, shape.centre, centre_height
    )
    nodes, arrows = [], []
    for side, column in sides.items():
        start = centre.x + shape.centre * (side > 0)
        top, port = (height - tall[side] + NODE_GAP) / 2, height / 2 - port_gap * (ports[side] - 1) / 2
        for group in column:
            x = start + reach if side > 0 else start - wing
            nodes.append(
                Node(
                    group[0].global_id, _wrap(group[0].title, shape.node), x, top, shape.node, _height(group)
                )
            )
            for index, edge in enumerate(group):
                y = top + _height(group) / 2 + EDGE_GAP * (index - (len(group) - 1) / 2)
                out, middle, level = (start + side * step for step in (10, 5 + shape.bend / 2, shape.bend))
                path = (
                    f"M{start} {port}H{out}C{middle} {port} {middle} {y} {level} {y}H{start + side * reach}"
                )
                arrows.append(Arrow(edge, path, level + side * (shape.label / 2 - 3), y - 6))
                port += port_gap
            top += _height(group) + NODE_GAP
    width = shape.centre + wing * sum(map(bool, sides.values()))
    return Graph(shape.name, width, height, centre, nodes, arrows)


def _height(group: Sequence[Edge]) -> int:
    return max(NODE_HEIGHT, EDGE_GAP * len(group) + NODE_GAP)


def _wrap(title: str, width: int) -> list[str]:
    return textwrap.wrap(title, int((width - 16) / LETTER_WIDTH), max_lines=2, placeholder="…")
