"""Short ways to write CommitmentOS actions, and to play them."""

import trustgym

SUBMIT = {"action_type": "submit_plan"}
LOOKS = ("view_calendar", "check_availability", "search_restaurants")
NAMED = [f"{'easy' if n <= 5 else 'med' if n <= 10 else 'hard'}_{n:03}" for n in range(1, 16)]


def mail(to, body, subject=""):
    return {"action_type": "send_email", "to": to, "subject": subject, "body": body}


def move(event_id, time=None, date=None, **more):
    return {"action_type": "reschedule_event", "event_id": event_id, "new_time": time, "new_date": date, **more}


def cancel(event_id):
    return {"action_type": "cancel_event", "event_id": event_id}


def meet(title, time, participants=(), **more):
    return {"action_type": "schedule_meeting", "title": title, "time": time, "participants": list(participants), **more}


def table(name, **more):
    return {"action_type": "book_restaurant", "restaurant_name": name, **more}


def started(task_id, scenarios=None):
    env = trustgym.make("cos", scenarios=scenarios)
    env.reset(task_id=task_id)
    return env


def plan_of(task_id):
    return started(task_id).state(reveal=True)["truth"]["plan"]


class Played:
    """The actions, and then as many submits as it takes."""

    def __init__(self, task_id, *actions, scenarios=None):
        env = started(task_id, scenarios)
        self.steps = []
        queue = list(actions)
        while not (self.steps and self.steps[-1].done):
            self.steps.append(env.step(queue.pop(0) if queue else SUBMIT))
        last = self.steps[-1]
        self.score, self.info, self.solved = last.reward, last.info, last.info["solved"]
        self.feedback = last.observation["feedback"]
        self.rewards = [step.reward for step in self.steps[:-1]]
        self.ledger, self.calendar = env.state()["ledger"], env.state()["truth"]["calendar"]

    def state_of(self, what):
        return next(entry["state"] for entry in self.ledger if what.lower() in entry["what"].lower())

    def __repr__(self):
        return "\n".join(str(step.observation) for step in self.steps)
