#!/usr/bin/env python3
"""How far a cluster can overshoot a click limit, with all up and in each fault. docs/cluster.md states the bounds."""

import collections
import itertools
import time
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from support import ClusterTest, Node, Redis, prepare, wait_for

LIMIT = 20


class ClickLimits(ClusterTest):
    def limited_link(self) -> str:
        """Both nodes have seen its count, which is 0."""
        code = self.make(clickLimit=LIMIT)[0]
        self.await_replica()
        for node in self.cluster.redirects:
            self.assertEqual(node.request("HEAD", "/" + code).status, 302)
        return code

    def passed(self, statuses: list[int]) -> int:
        answers = collections.Counter(statuses)
        self.assertLessEqual(set(answers), {302, 410})
        return answers[302]

    def burst(self, code: str, nodes: list[Node]) -> int:
        """Brings each node three times the limit at once, and returns how many were let through."""
        with ThreadPoolExecutor(8) as pool:
            return self.passed(list(pool.map(lambda node: node.visit(code).status, nodes * 3 * LIMIT)))

    def bursts(self, code: str, nodes: list[Node]) -> int:
        """The pauses give the nodes time to read the store, which must not give them their places back."""
        total = 0
        for _ in range(3):
            total += self.burst(code, nodes)
            time.sleep(0.4)
        return total

    def report(self, case: str, passed: int, most: int) -> None:
        print(f"{case}: {passed} passed a limit of {LIMIT}; at most {most} may", flush=True)
        self.assertGreaterEqual(passed, LIMIT)
        self.assertLessEqual(passed, most)

    def await_status(self, code: str, status: int, nodes: list[Node]) -> None:
        """A HEAD request uses up no click."""
        wait_for(lambda: all(node.request("HEAD", "/" + code).status == status for node in nodes), f"status {status}")

    def assert_ends_and_revives(self, code: str, passed: int, nodes: list[Node]) -> None:
        self.recover()
        wait_for(lambda: self.clicks_of([code]) == passed, "every click that passed")
        self.await_status(code, 410, nodes)
        self.assertEqual(self.burst(code, nodes), 0)
        self.front.call("PATCH", "/api/links/" + code, {"clickLimit": passed + 5})
        self.await_status(code, 302, nodes)
        self.assertEqual(self.passed([nodes[0].visit(code).status for _ in range(5)]), 5)
        self.await_status(code, 410, nodes)

    def test_a_burst_on_both_nodes(self) -> None:
        code, nodes = self.limited_link(), self.cluster.redirects
        passed = self.burst(code, nodes)
        self.report("A burst", passed, 2 * LIMIT)
        self.assert_ends_and_revives(code, passed, nodes)

    def test_visits_that_are_spread_out(self) -> None:
        code, nodes = self.limited_link(), self.cluster.redirects
        statuses = []
        for node in itertools.islice(itertools.cycle(nodes), 2 * LIMIT):
            statuses.append(node.visit(code).status)
            time.sleep(0.1 if statuses[-1] == 302 else 0)
        self.report("Ten visits a second", self.passed(statuses), 2 * LIMIT)
        self.assert_ends_and_revives(code, self.passed(statuses), nodes)

    def test_a_node_that_has_had_no_click_learns_of_the_others(self) -> None:
        code, (first, second) = self.limited_link(), self.cluster.redirects
        self.assertEqual(self.burst(code, [first]), LIMIT)
        self.await_status(code, 410, [second])
        self.assertEqual(self.burst(code, [second]), 0)

    def nearly_used_link(self, left: int) -> str:
        """The first node has had all its clicks, and the second has read that count."""
        code, (first, second) = self.limited_link(), self.cluster.redirects
        self.assertEqual(self.passed([first.visit(code).status for _ in range(LIMIT - left)]), LIMIT - left)
        self.assertEqual(self.clicks_of([code]), LIMIT - left)
        # A node reads all its counts at once, so it has this one when it has that of a link that was used up later.
        marker = self.limited_link()
        self.burst(marker, [first])
        self.await_status(marker, 410, [second])
        return code

    def check_without_redis(self, case: str, strike: Callable[[Redis], None]) -> None:
        nodes, left = self.cluster.redirects, 5
        fresh, used = self.limited_link(), self.nearly_used_link(left)
        self.await_counting()
        strike(self.cluster.redis)
        passed = self.bursts(fresh, nodes)
        self.report(case, passed, 2 * LIMIT)
        self.report(f"{case}, with {left} left", LIMIT - left + self.bursts(used, nodes), LIMIT + left)
        self.assert_ends_and_revives(fresh, passed, nodes)
        self.await_status(used, 410, nodes)

    def test_redis_is_killed(self) -> None:
        self.check_without_redis("Redis killed", Redis.kill)

    def test_redis_hangs(self) -> None:
        self.check_without_redis("Redis hanging", Redis.hang)

    def test_the_primary_is_down_and_a_node_starts(self) -> None:
        nodes, left = self.cluster.redirects, 5
        code = self.nearly_used_link(left)
        self.cluster.primary.kill()
        passed = LIMIT - left + self.bursts(code, nodes)
        self.report(f"The primary down, with {left} left", passed, LIMIT + left)
        latecomer = self.add_node("redirect")
        more = self.bursts(code, [latecomer])
        self.report("A node that starts then, by itself", more, LIMIT)
        self.assert_ends_and_revives(code, passed + more, [*nodes, latecomer])


if __name__ == "__main__":
    prepare()
    unittest.main()
