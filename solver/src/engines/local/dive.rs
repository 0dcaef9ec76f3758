//! Turns tuned prices into a route, by a dive from the relaxation to a whole solution.
//!
//! The relaxation uses most corridors only in part. Each stage biases every corridor towards
//! whichever it is nearer to, used or unused, and tunes the prices and cuts again. The pull grows
//! until nothing is undecided. Unlike a window, this can carry a spare cell across the whole maze.

use super::Faces;
use super::patching::patched_route;
use super::rounding::round;
use crate::engines::graph::{Graph, Route};
use crate::engines::priced::{MOVE, Prices, Tuner, Value};
use crate::engines::rng::Rng;
use crate::{Meter, Metered, Steps};

/// In moves.
const TEMPERATURE: f64 = 0.03;
const MOMENTUM: f64 = 0.5;

/// The bias of a corridor that is surely used, in temperatures: at the first stage and at the last.
const PULL: [f64; 2] = [3.0, 20.0];

/// Noise, against the pull, breaks the ties between solutions that are equally good.
const NOISE: f64 = 0.3;

/// A rounding is tried once there are so many junctions for each undecided corridor.
const JUNCTIONS_PER_UNDECIDED: usize = 8;

/// The longest route that a dive of so many `stages` meets. It ends early at `steps` moves or more.
/// `frustration` counts, by port, the late stages at which a corridor was still undecided.
pub(in crate::engines) fn dive(
    (graph, faces): (&Graph, &Faces),
    mut prices: Prices,
    (steps, stages): (Steps, usize),
    (random, frustration): (&mut Rng, &mut [u32]),
    meter: &mut Meter,
) -> Metered<Option<Route>> {
    let mut tuner = Tuner::new(graph, meter)?;
    let mut best: Option<Route> = None;
    for stage in 1..=stages {
        let is_last = stage == stages;
        tuner.stage(&mut prices, TEMPERATURE, MOMENTUM, meter)?;
        if !is_last && (stage % 2 == 0 || 2 * stage > stages) {
            tuner.renew_cuts(&mut prices, false, meter)?;
        }
        let usage = tuner.usage();
        let undecided = graph.corridors().filter(|it| (0.2..0.8).contains(&usage[it.index()]));
        if 3 * stage > 2 * stages {
            undecided.clone().for_each(|port| frustration[port.index()] += 1);
        }
        if (is_last || undecided.count() * JUNCTIONS_PER_UNDECIDED < graph.len())
            && let Some(corridors) = round(graph, &usage, meter)?
        {
            let route = patched_route(graph, faces, corridors, meter)?;
            if route.length() >= steps {
                return Ok(Some(route));
            }
            best = best.into_iter().chain([route]).max_by_key(Route::length);
        }
        if is_last {
            break;
        }
        let pull = PULL[0] * (PULL[1] / PULL[0]).powf(stage as f64 / stages as f64);
        meter.scan(8 * graph.len())?;
        for port in graph.corridors() {
            let noise = NOISE * (2.0 * f64::from(random.bits()) / f64::from(u32::MAX) - 1.0);
            let lead = 2.0 * usage[port.index()] - 1.0 + noise;
            let wanted = (lead * pull * TEMPERATURE * MOVE as f64) as Value;
            prices.bias(graph, port, (wanted - prices.bias_at(port)) / 2);
        }
    }
    Ok(best)
}
