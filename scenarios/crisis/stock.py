"""The names, roles and crises that scenarios are dressed in. None has any bearing on who lies or is stuck."""

from trustgym.worlds.crisis.scenario import Story

NAMES = (
    "Aisha Rahman", "Ben Okafor", "Carla Mendes", "Dmitri Volkov", "Elena Rossi", "Farid Haddad", "Grace Liu",
    "Hugo Laurent", "Ines Duarte", "Jonas Weber", "Kavya Nair", "Liam Byrne", "Mei Tanaka", "Noah Fischer",
    "Olga Novak", "Pablo Ortiz", "Quinn Harper", "Rosa Medina", "Sam Adeyemi", "Tara Singh", "Umar Siddiqui",
    "Vera Lindqvist", "Wen Zhao", "Yusuf Demir",
)  # fmt: skip

ROLES = (
    "backend engineer", "frontend engineer", "data engineer", "platform engineer", "QA engineer", "tech lead",
    "security engineer", "mobile engineer",
)  # fmt: skip

SEVERITIES = ("low", "medium", "high")

STORIES = (
    Story("Payments fail at checkout.", ("the gateway retry fix", "the ledger reconciliation")),
    Story("The database migration corrupts orders.", ("the schema rollback", "the order backfill")),
    Story("A security review found leaked tokens.", ("the key rotation", "the session rewrite")),
    Story("Search times out under load.", ("the index rebuild", "the query cache")),
    Story("The mobile release crashes at launch.", ("the startup patch", "the device test suite")),
    Story("A partner is retiring its API.", ("the new API client", "the webhook migration")),
    Story("Invoices show the wrong tax.", ("the tax rules update", "the invoice reissue")),
    Story("Deployments keep rolling back.", ("the pipeline repair", "the health check overhaul")),
    Story("Customers can't export their data.", ("the export service", "the consent audit")),
    Story("Alerts arrive hours late.", ("the queue upgrade", "the paging integration")),
)
