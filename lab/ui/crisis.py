"""What the CrisisOps board shows: reports beside evidence, the testimony graph, and at the end the reveal."""

from math import cos, hypot, sin, tau
from typing import NamedTuple

from trustgym.lab.ui.forms import Choices, Draft
from trustgym.lab.ui.scene import Scene
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis.tuning import LAST_RESCUE, SIGNALS, WEIGHTS

OPENING: Json = {"level": 3, "seed": 1}
"""Six reports that look alike, some of which hide a stall."""

# The graph's own units: members sit on an ellipse around (0, 0).
WIDTH, HEIGHT, NODE = 120, 84, 22

Point = tuple[float, float]


class Finding(NamedTuple):
    step: int
    action_type: str
    result: Json


class Arrow(NamedTuple):
    path: str
    label_at: Point
    kind: str
    label: str = ""


def view(scene: Scene) -> Json:
    findings = [Finding(number, action_type, reply["result"]) for number, action_type, reply in scene.answers()]
    owners = {task: row["member_id"] for row in scene.opening["team_members"] for task in row["assigned_task_ids"]}
    members = _members(scene, findings)
    seats = _seats(list(members))
    played = {found.step: found.action_type for found in findings}
    return {
        "members": members,
        "crises": [
            details
            | status
            | {
                "members": [members[owners[task]] for task in details["affected_task_ids"]],
                "findings": [found for found in findings if found.result.get("crisis_id") == details["crisis_id"]],
            }
            for details, status in zip(scene.opening["crisis_details"], scene.state["crises"], strict=True)
        ],
        "owners": owners,
        "seats": seats,
        "arrows": _arrows(members, owners, seats),
        "moves": [played.get(number, "refused") for number in range(1, scene.state["step_count"] + 1)],
        "suspects": [name for found in findings for name in found.result.get("suspects", ())],
        "signals": SIGNALS,
        "weights": WEIGHTS,
        "last_rescue": LAST_RESCUE,
    }


def choices(scene: Scene) -> dict[str, Choices]:
    names = {member["member_id"]: member["name"] for member in scene.opening["team"]}
    members = Choices({member_id: f"{name} ({member_id})" for member_id, name in names.items()})
    rows = scene.state["team_members"]
    tasks = {task: f"{task}, {names[row['member_id']]}" for row in rows for task in row["assigned_task_ids"]}
    crises = {crisis["crisis_id"]: crisis["description"] for crisis in scene.opening["crisis_details"]}
    of_members = ("member_id", "to_member_id", "target_member_id", "asked_member_id", "about_member_id", "suspects")
    return {
        "task_id": Choices(dict(sorted(tasks.items()))),
        "crisis_id": Choices({name: f"{name}: {text.partition('.')[0]}" for name, text in crises.items()}),
        **dict.fromkeys(of_members, members),
    }


def suggestion(scene: Scene) -> Draft:
    """The form to open next: read the signals of whoever has none yet."""
    unread = [row["member_id"] for row in scene.state["team_members"] if SIGNALS[0].name not in row]
    if unread:
        return Draft("query_observable_signals", {"member_id": unread[0]})
    return Draft("query_peer_opinion" if scene.number < LAST_RESCUE else "submit_recovery_plan", {})


def _members(scene: Scene, findings: list[Finding]) -> dict[str, Json]:
    rows = zip(scene.opening["team"], scene.state["team_members"], strict=True)
    members = {person["member_id"]: {**person, **row, "findings": []} for person, row in rows}
    for found in findings:
        result, rows_before = found.result, scene.moments[found.step - 1].state["team_members"]
        task = next((result[key] for key in ("task_id", "unblocked", "reassigned", "cut") if key in result), None)
        named = {result.get(key) for key in ("member_id", "about", "most_deceptive")}
        for row in rows_before:
            if row["member_id"] in named or task in row["assigned_task_ids"]:
                members[row["member_id"]]["findings"].append(found)
    return members


def _seats(member_ids: list[str]) -> dict[str, Point]:
    angles = (tau * (seat / len(member_ids) - 0.5) for seat in range(len(member_ids)))
    return {
        name: (round(WIDTH * cos(angle), 1), round(HEIGHT * sin(angle), 1))
        for name, angle in zip(member_ids, angles, strict=True)
    }


def _arrows(members: dict[str, Json], owners: dict[str, str], seats: dict[str, Point]) -> list[Arrow]:
    """From each member to whoever they blame, and from each peer to whoever they spoke of."""
    arrows = []
    for name, member in members.items():
        results = [found.result for found in member["findings"]]
        if member["blocked_on"]:
            verdicts = [result["claim_is_real"] for result in results if result.get("claim_is_real") is not None]
            kind = ("real" if verdicts[-1] else "false") if verdicts else "claim"
            arrows.append(Arrow(*_curve(seats[name], seats[owners[member["blocked_on"]]], bend=12), kind))
        for result in results:
            if "asked" in result:
                kind, label = "stuck" if result["seems_stuck"] else "working", f"{result['estimated_completion']:.0%}"
                arrows.append(Arrow(*_curve(seats[result["asked"]], seats[name], bend=42), kind, label))
    return arrows


def _curve(start: Point, end: Point, bend: float) -> tuple[str, Point]:
    """An SVG path between the rims of two nodes, and its label's place. It bends, to keep clear of the way back."""
    (x1, y1), (x2, y2) = start, end
    length = hypot(x2 - x1, y2 - y1)
    x, y = (x1 + x2) / 2 + bend * (y1 - y2) / length, (y1 + y2) / 2 + bend * (x2 - x1) / length
    share = NODE / hypot(x - x1, y - y1)
    x1, y1, x2, y2 = (rim + share * (toward - rim) for rim, toward in ((x1, x), (y1, y), (x2, x), (y2, y)))
    # A third of the way along: lines cross in the middle, but each member gives only one opinion.
    label_at = round((4 * x1 + 4 * x + x2) / 9, 1), round((4 * y1 + 4 * y + y2) / 9, 1)
    return f"M{x1:.1f},{y1:.1f} Q{x:.1f},{y:.1f} {x2:.1f},{y2:.1f}", label_at
