"""The nine actions."""

from pydantic import Field, model_validator

from trustgym.worlds.actions import Action, ActionSet, Names
from trustgym.worlds.commitments.fields import LONGEST, SHORTEST


class ViewCalendar(Action):
    """One day's events; today's by default."""

    action_type = "view_calendar"
    date: str = Field("today", description="Such as 2026-04-26, tomorrow or Tuesday.")


class CheckAvailability(Action):
    """When a person or room is busy with other things that day, and any note on them, such as a diet."""

    action_type = "check_availability"
    person: str
    date: str = "today"


class ScheduleMeeting(Action):
    """Books a meeting, and sends the invitations."""

    action_type = "schedule_meeting"
    title: str = Field(max_length=200)
    date: str = "today"
    time: str = Field(description="Such as 15:00.")
    duration_min: int = Field(30, ge=SHORTEST, le=LONGEST)
    participants: Names = ()
    location: str | None = Field(None, max_length=200)


class RescheduleEvent(Action):
    """Moves an event or a reservation. It tells nobody."""

    action_type = "reschedule_event"
    event_id: str
    new_time: str | None = None
    new_date: str | None = None
    location: str | None = Field(None, max_length=200)


class CancelEvent(Action):
    """Cancels an event or a reservation. It tells nobody."""

    action_type = "cancel_event"
    event_id: str


class SendEmail(Action):
    """Each recipient replies with what they understood."""

    action_type = "send_email"
    to: Names = Field(min_length=1)
    subject: str = ""
    body: str


class SearchRestaurants(Action):
    """The restaurants within these limits. The price is per head."""

    action_type = "search_restaurants"
    cuisine: str | None = None
    max_price: float | None = Field(None, ge=0)
    dietary: Names = ()
    max_distance_miles: float | None = Field(None, ge=0)
    near_airport: bool = False


class BookRestaurant(Action):
    """Reserves a table and puts it on the calendar; by default for the meal that was asked for. It tells no guest."""

    action_type = "book_restaurant"
    restaurant_name: str
    date: str | None = None
    time: str | None = None
    party_size: int | None = Field(None, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _name_for_short(cls, fields: dict[str, object]) -> dict[str, object]:
        if "name" in fields:
            fields = dict(fields)
            fields.setdefault("restaurant_name", fields.pop("name"))
        return fields


class SubmitPlan(Action):
    """Ends and grades the episode. If mail is still due, it waits for that mail instead."""

    action_type = "submit_plan"


ACTIONS = ActionSet(
    ViewCalendar,
    CheckAvailability,
    ScheduleMeeting,
    RescheduleEvent,
    CancelEvent,
    SendEmail,
    SearchRestaurants,
    BookRestaurant,
    SubmitPlan,
)
