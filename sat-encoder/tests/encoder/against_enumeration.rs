//! The encoder is trusted, so it is compared with plain enumeration, on graphs of any shape.

use std::mem::discriminant;

use mazeproof_sat_encoder::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Edges = Vec<(Vertex, Vertex)>;

fn path_lengths(edges: &Edges, path: &mut Vec<Vertex>, goal: Vertex, found: &mut Vec<usize>) {
    let here = path[path.len() - 1];
    if here == goal {
        return found.push(path.len() - 1);
    }
    for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        if from == here && !path.contains(&to) {
            path.push(to);
            path_lengths(edges, path, goal, found);
            path.pop();
        }
    }
}

fn check(vertices: Vertex, edges: Edges, start: Vertex, goal: Vertex, longest: usize) {
    let mut lengths = Vec::new();
    path_lengths(&edges, &mut vec![start], goal, &mut lengths);
    let graph = Graph::new(vertices, edges, start, goal).unwrap();
    let queries: Vec<Query> = (0..=longest)
        .flat_map(|t| [Query::Exactly(t), Query::Within(t)])
        .chain([Query::Reachable])
        .collect();
    let limits = Limits::default();
    for (&query, verdict) in queries.iter().zip(decide(&graph, &queries, &limits)) {
        let yes = match query {
            Query::Exactly(t) => lengths.contains(&t),
            Query::Within(t) => lengths.iter().any(|&length| length <= t),
            Query::Reachable => !lengths.is_empty(),
        };
        let kind = discriminant(&verdict);
        match verdict {
            Verdict::Path(_) => assert!(yes, "{query:?}"),
            Verdict::Refuted | Verdict::Cut(_) => assert!(!yes, "{query:?}"),
            other => panic!("{query:?}: {other:?}"),
        }
        // A formula for one query leaves out what only the others need.
        let alone = decide(&graph, &[query], &limits).remove(0);
        assert_eq!(discriminant(&alone), kind, "{query:?}");
        let proof = drat(&graph, query, &limits).unwrap();
        assert_eq!(proof.is_some(), yes == (query == Query::Reachable), "{query:?}");
        let proof_checks =
            check_drat(&graph, query, proof.as_deref().unwrap_or("0\n"), &limits).unwrap();
        assert_eq!(proof_checks.is_ok(), proof.is_some(), "{query:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_graphs(
        vertices in 2..9u32,
        chosen in prop::collection::vec(any::<bool>(), 28),
        two_coloured in any::<bool>(),
        (start, offset) in (0..8u32, 0..7u32),
        longest in 0..12usize,
    ) {
        let pairs = (0..vertices).flat_map(|a| (0..a).map(move |b| (a, b))).zip(chosen);
        let edges = pairs.filter(|&((a, b), kept)| kept && (!two_coloured || (a + b) % 2 == 1)).map(|(edge, _)| edge);
        check(vertices, edges.collect(), start % vertices, (start + 1 + offset % (vertices - 1)) % vertices, longest);
    }
}

#[test]
fn a_detached_cycle_does_not_lengthen_a_path() {
    check(6, vec![(0, 1), (2, 3), (3, 4), (4, 5), (5, 2)], 0, 1, 7);
}

#[test]
fn corridors_that_return_or_end_blindly_add_no_length() {
    let corridor = |vertices: &[Vertex]| vertices.windows(2).map(|it| (it[0], it[1])).collect();
    let parts: [Edges; 5] = [
        corridor(&[0, 1, 2, 3]),
        corridor(&[1, 4, 5, 6, 7, 2]),
        corridor(&[0, 8, 9, 10, 0]),
        corridor(&[5, 11, 12, 13, 5]),
        corridor(&[6, 14, 15, 16]),
    ];
    // With enough vertices, both colour classes are summed.
    for vertices in [17, 40] {
        check(vertices, parts.concat(), 0, 3, 17);
    }
}

#[test]
fn the_largest_length_is_answered() {
    let graph = Graph::new(2, vec![(0, 1)], 0, 1).unwrap();
    let verdicts = decide(
        &graph,
        &[Query::Exactly(usize::MAX), Query::Within(usize::MAX)],
        &Limits::default(),
    );
    assert_eq!(verdicts, [Verdict::Refuted, Verdict::Path(vec![0, 1])]);
}

#[test]
fn bad_graphs_are_refused() {
    assert_eq!(Graph::new(2, vec![], 1, 1).unwrap_err(), GraphError::BadEnds);
    assert_eq!(Graph::new(2, vec![], 0, 2).unwrap_err(), GraphError::BadEnds);
    assert_eq!(Graph::new(2, vec![(1, 1)], 0, 1).unwrap_err(), GraphError::BadEdge(1, 1));
    assert_eq!(
        Graph::new(2, vec![(0, 1), (1, 0)], 0, 1).unwrap_err(),
        GraphError::RepeatedEdge(0, 1)
    );
}
