"""Any valid plan scores: a solver that never sees the reference plan makes other choices, and gets full marks."""

from random import Random

import pytest

from cos_play import SUBMIT, cancel, mail, meet, move, table
from trustgym.scenarios.commitments import proof
from trustgym.scenarios.commitments.generator import STEPS, generate
from trustgym.scenarios.commitments.generator.stock import REPORTS
from trustgym.worlds.commitments.clock import day_text, time_text
from trustgym.worlds.commitments.fields import DAY
from trustgym.worlds.commitments.scenario import Meal


def when(start):
    return f"{day_text(start // DAY)} at {time_text(start % DAY)}"


class Solver:
    """Takes the open constraints in any order, and picks the latest or a random slot, often off the half hour."""

    def __init__(self, scenario, seed):
        self.scenario, self.rng = scenario, Random(seed)
        self.episode, _ = proof.rehearse(scenario, ())
        self.state = self.episode.game.state
        self.calendar = self.state.calendar
        self.choose = self.rng.choice((max, self.rng.choice))
        self.grid = self.rng.choice((5, 15, 30))
        self.actions = []

    def play(self):
        while not self.episode.done:
            unmet = [c for c, _ in self.state.watched if not self.state.met[c.id] and hasattr(self, c.kind)]
            self.rng.shuffle(unmet)
            if not any(getattr(self, constraint.kind)(constraint) for constraint in unmet):
                self.do(SUBMIT)
        return self.last

    def do(self, action):
        self.actions.append(action)
        self.last = self.episode.apply(self.episode.prepare(action), None)
        assert "error" not in self.last.observation, (action, self.last.observation)
        return True

    def open_constraints(self, kind):
        return [constraint for constraint, _ in self.state.watched if constraint.kind == kind]

    def slots(self, window, minutes, hosts, itself=None):
        offered = [
            (start, wish.duration_min)
            for wish in self.open_constraints("offered")
            for start in self.state.offers.get(wish.person, ())
        ]
        return [
            start
            for day in range(window.date, (window.last_date or window.date) + 1)
            for start in range(day * DAY + window.earliest, day * DAY + window.latest - minutes + 1, self.grid)
            if not self.calendar.taken(start, minutes, but=itself)
            and not any(self.calendar.is_busy(host, start, minutes) for host in hosts)
            and not any(start < held + length and held < start + minutes for held, length in offered)
        ]

    def look(self, hosts, start):
        for host in hosts:
            self.do({"action_type": "check_availability", "person": host, "date": day_text(start // DAY)})

    def booked(self, constraint):
        request = self.state.requests.asked[constraint.event]
        rooms = getattr(request, "rooms", ())
        slots = self.slots(request.window, request.duration_min, request.participants + rooms)
        if aimed := getattr(request, "aimed", False):
            slots = [start for start in slots if start == self.state.requests.aims[request.since]]
        for order in self.open_constraints("ordered"):
            if order.then == request.id and (first := self.calendar.live(order.first)):
                slots = [start for start in slots if start >= first.end]
            if order.first == request.id and (then := self.calendar.live(order.then)):
                slots = [start for start in slots if start + request.duration_min <= then.start]
        if not slots:
            return False
        start = self.choose(slots)
        day, time = day_text(start // DAY), time_text(start % DAY)
        if isinstance(request, Meal):
            return self.dine(request, start, day, time)
        self.look(() if aimed else request.participants + rooms, start)
        where = {"location": rooms[0]} if rooms else {}
        return self.do(
            meet(request.title, time, request.participants, date=day, duration_min=request.duration_min, **where)
        )

    def dine(self, meal, start, day, time):
        (limits,) = (venue for venue in self.open_constraints("venue") if venue.event == meal.id)
        fitting = [r.name for r in self.scenario.restaurants if limits.admits(r)]
        fitting = [name for name in fitting if not self.calendar.is_busy(name, start, meal.duration_min)]
        self.do({"action_type": "search_restaurants"})
        return self.do(table(self.choose(fitting), date=day, time=time))

    def placed(self, constraint):
        event = self.calendar.live(constraint.event)
        options = [
            (start, room)
            for room in constraint.rooms or (event.place,)
            for start in self.slots(constraint.window, event.minutes, (*event.people, room), event)
        ]
        if not options:
            return False
        start, room = self.choose(options)
        self.look(event.people, start)
        if len(event.heard) == 1 and not room and self.rng.random() < 0.3:
            return self.do(mail(list(event.heard), f"Sorry, but could we move the {event.title} to {when(start)}?"))
        self.do(move(event.id, time_text(start % DAY), day_text(start // DAY), location=room))
        return self.notify(event, f"has moved to {when(start)}{f' in the {room}' if room else ''}")

    def dropped(self, constraint):
        event = self.calendar.live(constraint.event)
        self.do(cancel(event.id))
        return self.notify(event, "has been called off")

    def notify(self, event, news):
        return not event.heard or self.do(mail(list(event.heard), f"Apologies: the {event.title} {news}."))

    def its_turn(self, constraint):
        earlier = [order.first for order in self.open_constraints("in_order") if order.then == constraint.id]
        return all(self.state.met[name] for name in earlier)

    def told(self, constraint):
        event = self.calendar.live(constraint.event)
        if event is None or not self.its_turn(constraint):
            return False
        waiting = [
            c.person for c in self.open_constraints("told") if c.event == constraint.event and not self.state.met[c.id]
        ]
        sorry = "Sorry for the change. " * bool(event.earlier_places)
        where = f", at {event.place}" if event.place else ""
        return self.do(mail(waiting, f"{sorry}The {event.title} will be on {when(event.start)}{where}."))

    def offered(self, wish):
        chosen = []
        for start in reversed(self.slots(wish.window, wish.duration_min, (wish.person,))):
            if len(chosen) < wish.count and (not chosen or start + wish.duration_min <= chosen[-1]):
                chosen.append(start)
        self.look((wish.person,), chosen[0])
        return self.do(mail(wish.person, f"How about {' or '.join(map(when, reversed(chosen)))}?"))

    def deliverable(self, constraint):
        return next(item for item in self.scenario.deliverables if item.id == constraint.deliverable)

    def promised(self, constraint):
        due = time_text((constraint.due_by - 30) % DAY)
        return self.do(mail(constraint.person, f"I will send the {self.deliverable(constraint).name} by {due}."))

    def delivered(self, constraint):
        wanted = self.deliverable(constraint)
        (report,) = (report for report in REPORTS if report.name == wanted.name)
        names = {measure.words: measure.name for measure in report.measures}
        lines = [f"- {names[figure.measure]}: {figure.value}" for figure in reversed(wanted.figures)]
        body = "\n".join((f"Here are the final numbers for the {wanted.name}:", *lines))
        return self.its_turn(constraint) and self.do(mail(constraint.person, body))


def solve_all(tier, seeds):
    """The share of tasks whose calendar ends up unlike the reference plan's."""
    differed = 0
    for seed in seeds:
        scenario = generate(tier, seed)
        solver = Solver(scenario, seed)
        last = solver.play()
        assert (last.reward, last.info["solved"]) == (0.99, True), (tier, seed, last.observation["feedback"])
        reference, _ = proof.rehearse(scenario, scenario.plan)
        differed += layout(reference) != layout(solver.episode)
    return differed / len(seeds)


def layout(episode):
    return [(event["date"], event["time"], event.get("location")) for event in episode.game.truth()["calendar"]]


@pytest.mark.parametrize("tier", STEPS)
def test_other_valid_choices_get_full_marks(tier):
    assert solve_all(tier, range(6 if tier == "week" else 50)) > (0.9 if tier == "week" else 0.15)


@pytest.mark.heavy
@pytest.mark.parametrize("tier", STEPS)
def test_other_valid_choices_get_full_marks_on_many_seeds(tier):
    assert solve_all(tier, range(1000, 1080 if tier == "week" else 1500)) > (0.9 if tier == "week" else 0.15)
