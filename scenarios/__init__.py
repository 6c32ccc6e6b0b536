"""What an episode starts from: named tasks, seeded generators and suites."""
