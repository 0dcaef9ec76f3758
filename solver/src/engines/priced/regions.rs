//! Finds the regions whose tolls the relaxation breaks. A poor choice only weakens the bound.

use super::tolls::{Region, Toll};
use crate::budget::{Exhausted, Meter};
use crate::engines::graph::{Graph, Port};

/// Corridors are merged in this many levels of weight, which spares a sort.
const LEVELS: usize = 64;

/// Larger regions cost more to examine than their tolls lower the bound.
const MOST_MEMBERS: usize = 128;

/// A toll must be broken by this much more than any toll inside its region.
const LEAST_SHORTFALL: f64 = 0.05;

/// Tolls that `usage`, which is from 0 to 1 for each port, breaks.
pub(super) fn broken_tolls(
    graph: &Graph,
    usage: &[f64],
    meter: &mut Meter,
) -> Result<Vec<Toll>, Exhausted> {
    let usage = |port: Port| usage[port.index()];
    let doubt = |port: Port| 2.0 * usage(port).min(1.0 - usage(port));
    // Well-used corridors hold a cycle together, and undecided ones a region of wrong parity.
    let mut tolls = grow(graph, usage, usage, |region| region.entry_toll(usage), meter)?;
    let parity_toll = |region: &Region<'_>| {
        let likely = |gate| usage(gate) > 0.5;
        region.parity_toll(likely).or_else(|| {
            let gates = region.gates.iter().copied();
            let vaguest = gates.max_by(|&one, &other| doubt(one).total_cmp(&doubt(other)))?;
            region.parity_toll(|gate| likely(gate) != (gate == vaguest))
        })
    };
    tolls.extend(grow(graph, usage, doubt, parity_toll, meter)?);
    Ok(tolls)
}

/// Merges regions along the corridors of most `weight` first, and tries a toll on each region.
fn grow(
    graph: &Graph,
    usage: impl Fn(Port) -> f64,
    weight: impl Fn(Port) -> f64,
    toll_for: impl Fn(&Region<'_>) -> Option<Toll>,
    meter: &mut Meter,
) -> Result<Vec<Toll>, Exhausted> {
    let mut levels = vec![Vec::new(); LEVELS];
    for port in graph.corridors() {
        meter.spend(1)?;
        levels[((weight(port) * LEVELS as f64) as usize).min(LEVELS - 1)].push(port);
    }
    let mut region_of: Vec<usize> = (0..graph.len()).collect();
    let mut members: Vec<_> = (0..graph.len()).map(|junction| vec![junction]).collect();
    let mut worst_inside = vec![0.0f64; graph.len()];
    let mut tolls = Vec::new();
    for &port in levels[1..].iter().rev().flatten() {
        meter.scan(1)?;
        let [kept, merged] = [port, graph.far_end(port)].map(|end| region_of[end.junction()]);
        let Ok([joined, other]) = members.get_disjoint_mut([kept, merged]) else { continue };
        if joined.len() + other.len() > MOST_MEMBERS {
            continue;
        }
        other.iter().for_each(|&member| region_of[member] = kept);
        joined.append(other);
        meter.scan(4 * joined.len())?;
        worst_inside[kept] = worst_inside[kept].max(worst_inside[merged]);
        let region = Region::new(graph, joined, |junction| region_of[junction] == kept);
        let Some(toll) = toll_for(&region) else { continue };
        let shortfall = toll.shortfall(&usage);
        if shortfall > worst_inside[kept] + LEAST_SHORTFALL {
            worst_inside[kept] = shortfall;
            tolls.push(toll);
        }
    }
    Ok(tolls)
}
