//! The ledger for prices with tolls.
//!
//! Besides its losses at the junctions, a route loses each toll's rate for every unit by which it
//! exceeds the toll's inequality. Call a credit that is used, or a debit that is not, an *event*:
//! the excess is the events less `debits - allowance`. So a partial route gets that many *tickets*
//! for each toll, spends one on each event, and pays the rate when it has none left.
//!
//! Tickets are bits, reused along the sweep. A toll that finds no free bits is never charged, which
//! understates the loss and so prunes less, but never wrongly.

use super::ledger::{JunctionLosses, Ledger};
use super::prices::{MOVE, Prices, Value};
use crate::budget::{Exhausted, Meter};
use crate::engines::graph::{Graph, Port, directions};
use crate::engines::sweep::Plan;

type Tickets = u128;

/// A corridor's part in a toll, at the step that decides the corridor.
struct Event {
    exit: u8,
    /// Whether the event is the use of the exit, or its being left out.
    when_used: bool,
    tickets: Tickets,
    rate: Value,
}

#[derive(Default)]
struct Booth {
    /// The tickets of the tolls whose first event is at this step.
    issued: Tickets,
    events: Vec<Event>,
    /// For each set of exits, the moves in its corridors that lead onward.
    moves: [u32; 16],
}

#[derive(Clone, Copy, Default)]
pub(in crate::engines) struct Account {
    tickets: Tickets,
    loss: Value,
    moves: u32,
}

pub(in crate::engines) struct TollLedger {
    junctions: JunctionLosses,
    booths: Vec<Booth>,
    bound: Value,
}

impl TollLedger {
    pub fn new(
        graph: &Graph,
        plan: &Plan,
        prices: &Prices,
        meter: &mut Meter,
    ) -> Result<Self, Exhausted> {
        let mut step_of = vec![0; graph.len()];
        let mut booths = Vec::with_capacity(graph.len());
        for (at, step) in plan.steps.iter().enumerate() {
            meter.spend(1)?;
            step_of[step.junction] = at;
            let length = |direction| graph.length(Port::new(step.junction, direction)) as u32;
            let moves = |exits| directions(exits as u8 & step.onward_exits).map(length).sum();
            booths.push(Booth { moves: std::array::from_fn(moves), ..Booth::default() });
        }
        let step_at = |port: Port| step_of[port.junction()];
        let first_end =
            |&port: &Port| std::cmp::min_by_key(port, graph.far_end(port), |&end| step_at(end));
        // The tickets that are in use at each step.
        let mut taken: Vec<Tickets> = vec![0; graph.len()];
        for (toll, rate) in prices.tolls().iter().filter(|&&(_, rate)| rate > 0) {
            let credits = toll.credits().iter().map(|port| (first_end(port), true));
            let events = credits.chain(toll.debits().iter().map(|port| (first_end(port), false)));
            let steps = events.clone().map(|(port, _)| step_at(port));
            let Some((first, last)) = steps.clone().min().zip(steps.max()) else { continue };
            meter.scan(last - first)?;
            let free = !taken[first..=last].iter().fold(0, |all, tickets| all | tickets);
            let Some(tickets) = lowest_bits(free, toll.debits().len() - toll.allowance()) else {
                continue;
            };
            taken[first..=last].iter_mut().for_each(|in_use| *in_use |= tickets);
            booths[first].issued |= tickets;
            for (port, when_used) in events {
                booths[step_at(port)].events.push(Event {
                    exit: port.bit(),
                    when_used,
                    tickets,
                    rate: *rate,
                });
            }
        }
        let junctions = JunctionLosses::new(graph, plan, prices, meter)?;
        Ok(Self { junctions, booths, bound: prices.headroom(graph, 0, meter)? })
    }
}

/// The lowest `count` of the set bits, if there are so many.
fn lowest_bits(bits: Tickets, count: usize) -> Option<Tickets> {
    let rest = (0..count).try_fold(bits, |rest, _| Some(rest & rest.checked_sub(1)?))?;
    Some(bits ^ rest)
}

impl Ledger for TollLedger {
    type Balance = Account;

    #[inline]
    fn charge(&self, account: Account, step: usize, exits: u8) -> Account {
        let booth = &self.booths[step];
        let mut loss = self.junctions.charge(account.loss, step, exits);
        let mut tickets = account.tickets | booth.issued;
        for event in
            booth.events.iter().filter(|event| (exits & event.exit != 0) == event.when_used)
        {
            let left = tickets & event.tickets;
            tickets ^= left & left.wrapping_neg();
            loss += if left == 0 { event.rate } else { 0 };
        }
        Account { tickets, loss, moves: account.moves + booth.moves[usize::from(exits) % 16] }
    }

    #[inline]
    fn loss(&self, account: Account) -> Value {
        account.loss
    }

    /// Equal states may hold different tickets, so only their true lengths can be compared.
    #[inline]
    fn beats(&self, one: Account, other: Account) -> bool {
        (one.moves, other.loss) > (other.moves, one.loss)
    }

    fn final_loss(&self, account: Account, _step: usize) -> Value {
        self.bound - Value::from(account.moves) * MOVE
    }
}
