#!/usr/bin/env python3
"""Each fault in docs/cluster.md, under load, as a process that is killed and as one that hangs."""

import itertools
import json
import threading
import unittest

from support import PAGE, STREAM, ClusterTest, Load, prepare, wait_for


class Faults:
    def test_redirects_go_on_without_redis(self):
        hot, (cold, paused) = self.make(5), self.make(2)
        for node in self.cluster.redirects:
            node.visit(paused)
        with Load(self.front, hot) as load:
            self.strike(self.cluster.redis)
            self.assertEqual([self.front.visit(cold).status for _ in range(10)], [302] * 10)
            self.assertEqual(self.front.visit(self.make()[0]).status, 302)
            self.front.call("PATCH", "/api/links/" + paused, {"disabled": True})
            wait_for(lambda: all(node.visit(paused).status == 410 for node in self.cluster.redirects), "the edit", 5)
            self.assertGreater(sum(node.metric("clicks_waiting") for node in self.cluster.redirects), 10)
            self.recover()
            self.assert_shows_everywhere(paused, 410)
        self.assertEqual(set(load.answers), {302})
        self.assertEqual(self.clicks_of([cold]), 10)
        self.assertEqual(self.cluster.primary.sql("SELECT count(*) FROM change_outbox"), "0")
        # What only the stream held is lost with it.
        (self.assertLessEqual if self.loses_memory else self.assertEqual)(self.clicks_of(hot), load.answers[302])

    def test_primary_serves_without_the_replica(self):
        hot, cold = self.make(5), self.make(20)
        with Load(self.front, hot) as load:
            self.strike(self.cluster.replica)
            for code in self.make() + cold:
                self.assertEqual(self.front.visit(code).status, 302)
            self.assertEqual(self.front.visit("no-such-code").status, 404)
        self.assertEqual(set(load.answers), {302})
        self.assertEqual(self.clicks_of(hot), load.answers[302])

    def test_replica_serves_without_the_primary(self):
        hot, cold = self.make(5), self.make(20)
        self.await_replica()
        nodes = [self.cluster.api, *self.cluster.redirects]
        self.assertEqual([node.metric("primary_up") for node in nodes], [1] * 3)
        with Load(self.front, hot) as load:
            self.strike(self.cluster.primary)
            self.assertEqual({self.front.visit(code).status for code in cold}, {302})
            self.assertEqual(self.front.visit("never-seen").status, 503)
            self.assertEqual(self.front.api("POST", "/api/links", {"longUrl": PAGE}, seconds=10).status, 503)
            wait_for(lambda: not any(node.metric("primary_up") for node in nodes), "the gauges", 5)
            # Redis knows that no link has this spelling, but that is no longer believed.
            self.assertEqual(self.front.visit(hot[0].swapcase()).status, 503)
            latecomer = self.add_node("redirect")
            self.assertEqual(latecomer.request("HEAD", "/" + cold[0]).status, 302)
            load.go_on(3.2)
            self.recover()
            self.assertEqual(self.front.visit(self.make()[0]).status, 302)
        self.assertEqual(set(load.answers), {302})
        self.assertEqual(self.clicks_of(hot + cold), load.answers[302] + len(cold))

    def test_cached_links_go_on_without_any_store(self):
        hot, (only_in_redis, cold) = self.make(5), self.make(2)
        first, second = self.cluster.redirects
        for node, code in itertools.product((first, second), hot + ["unknown"]):
            node.visit(code)
        first.visit(only_in_redis)
        with Load(self.front, hot) as load:
            self.strike(self.cluster.primary)
            self.strike(self.cluster.replica)
            load.go_on(3.2)
            self.assertEqual([second.visit(code).status for code in (only_in_redis, cold, "unknown")], [302, 503, 503])
            self.strike(self.cluster.redis)
            load.go_on(3.2)
            self.assertEqual([second.visit(code).status for code in (only_in_redis, cold, "unknown")], [302, 503, 503])
        self.assertEqual(set(load.answers), {302})

    def test_worker_that_fails_between_commit_and_acknowledgement_counts_nothing_twice(self):
        hot = self.make(5)
        self.await_counting()
        self.cluster.worker.stop()
        # Redis refuses this worker's acknowledgements, which holds it at exactly that point.
        self.cluster.redis.call("ACL", "SETUSER", "doomed", "on", ">secret", "~*", "+@all", "-xack")
        doomed = self.add_node("worker", redis_login="doomed:secret@")
        with Load(self.front, hot) as load:
            wait_for(lambda: self.front.call("GET", "/api/links/" + hot[0])["clicks"]["people"] > 0, "a commit")
            self.strike(doomed)
            self.assertNotEqual(self.cluster.redis.call("XPENDING", STREAM, "workers").split()[0], "0")
            self.cluster.worker.start()
            load.go_on(1)
        self.assertEqual(self.clicks_of(hot), load.answers[302])
        self.cluster.redis.call("ACL", "SETUSER", "doomed", "+xack")
        doomed.recover()
        doomed.stop()
        self.assertEqual(self.clicks_of(hot), load.answers[302])

    def test_visitors_do_not_notice_a_failed_redirect_node(self):
        with Load(self.front, self.make(5)) as load:
            self.strike(self.cluster.redirects[0])
            load.go_on(1)
            load.go_on()
        self.assertEqual(set(load.answers), {302})

    def test_two_api_nodes_give_no_code_twice_though_one_fails(self):
        nodes, answers, name = [self.cluster.api, self.add_node("api")], [], type(self).__name__

        def create(writer):
            for number in range(40):
                alias = {"customAlias": f"{name}-{number}"} if number % 2 else {}
                # A client that gets no answer, or a 503, repeats its call with the same key.
                for node in itertools.chain([nodes[writer % 2]] if len(answers) < 100 else [], [nodes[0]] * 10):
                    try:
                        answer = node.api("POST", "/api/links", {"longUrl": PAGE, "campaign": name, **alias},
                                          {"Idempotency-Key": f"{name}-{writer}-{number}"}, seconds=4)
                    except OSError:
                        continue
                    if answer.status != 503:
                        answers.append((answer.status, json.loads(answer.text).get("code")))
                        break

        writers = [threading.Thread(target=create, args=(writer,)) for writer in range(4)]
        for writer in writers:
            writer.start()
        wait_for(lambda: len(answers) >= 50, "some links")
        self.strike(nodes[1])
        for writer in writers:
            writer.join()
        nodes[1].recover()
        codes = [code for status, code in answers if status == 201]
        self.assertEqual((len(codes), len(set(codes)), answers.count((409, None))), (100, 100, 60))
        self.assertEqual(self.front.call("GET", "/api/links?campaign=" + name)["total"], 100)


class Killed(Faults, ClusterTest):
    loses_memory = True

    @staticmethod
    def strike(server):
        server.kill()


class Hanging(Faults, ClusterTest):
    loses_memory = False

    @staticmethod
    def strike(server):
        server.hang()


if __name__ == "__main__":
    prepare()
    unittest.main()
