//! The tree of possibilities, as far as the reader has opened it.
//!
//! A node's id is `s`, for the start, and then the moves that lead to it: `s.1.3`.

use crate::error::Problem;
use crate::monster::fight::{Condition, Prospect, position};
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use crate::typed::{entries, is_decimal};
use serde::Serialize;

pub const ROOT: &str = "s";
pub const MOST_NODES: usize = 250;

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct TreeNode {
    pub id: String,
    pub name: String,
    pub monster: Parts,
    pub depth: usize,
    pub condition: Condition,
    /// One for each move, once the node is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branches: Option<Vec<Branch>>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(tag = "effect", rename_all = "kebab-case")]
pub enum Branch {
    /// An index into the nodes.
    Changes {
        child: usize,
    },
    Useless,
    /// It changes nothing, as it did one level up, and is no longer worth showing.
    Dropped,
    Loses,
    Outgrows,
    Uneven,
    Impossible,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    /// Level by level.
    pub nodes: Vec<TreeNode>,
    /// The number of nodes at each depth from 1, for as long as none is left out.
    pub levels: Vec<usize>,
    pub is_full: bool,
}

pub fn read_ids(list: &str) -> Result<Vec<&str>, Problem> {
    let is_id = |id: &str| id.split('.').next() == Some(ROOT) && id.split('.').skip(1).all(is_decimal);
    entries(list).map(|id| is_id(id).then_some(id).ok_or(Problem::Nodes)).collect()
}

/// Whether a move changed nothing at the node above this one.
fn was_useless(nodes: &[TreeNode], id: &str, index: usize) -> bool {
    let above = id.rsplit_once('.').and_then(|(above, _)| nodes.iter().find(|node| node.id == above));
    let branches = above.and_then(|above| above.branches.as_ref());
    branches.is_some_and(|branches| matches!(branches[index], Branch::Useless | Branch::Dropped))
}

impl Tree {
    pub fn new(puzzle: &Puzzle, open: &[&str]) -> Self {
        let node = |id, monster, depth| {
            let condition = position(puzzle, monster).condition;
            TreeNode { id, name: puzzle.name_of(monster), monster, depth, condition, branches: None }
        };
        let is_full = |nodes: &[TreeNode]| nodes.len() + puzzle.moves.len() > MOST_NODES;
        let mut nodes = vec![node(ROOT.into(), puzzle.start, 0)];
        let mut next = 0;
        while let Some(parent) = nodes.get(next).filter(|_| !is_full(&nodes)) {
            let (id, monster, depth) = (parent.id.clone(), parent.monster, parent.depth);
            if parent.condition != Condition::Dead && open.contains(&id.as_str()) {
                let is_alive = parent.condition == Condition::Alive;
                let branch = |(index, prospect)| match prospect {
                    Prospect::Changes { after, .. } => {
                        nodes.push(node(format!("{id}.{index}"), after, depth + 1));
                        Branch::Changes { child: nodes.len() - 1 }
                    }
                    Prospect::Useless { .. } if is_alive && was_useless(&nodes, &id, index) => {
                        Branch::Dropped
                    }
                    Prospect::Useless { .. } => Branch::Useless,
                    Prospect::Loses { .. } => Branch::Loses,
                    Prospect::Outgrows => Branch::Outgrows,
                    Prospect::Uneven { .. } => Branch::Uneven,
                    Prospect::TooFew { .. } | Prospect::Over => Branch::Impossible,
                };
                let branches =
                    position(puzzle, monster).prospects.into_iter().enumerate().map(branch).collect();
                nodes[next].branches = Some(branches);
            }
            next += 1;
        }

        let is_closed = |node: &&TreeNode| node.condition == Condition::Alive && node.branches.is_none();
        let whole = nodes.iter().find(is_closed).map_or(usize::MAX, |closed| closed.depth);
        let levels = nodes[1..].chunk_by(|a, b| a.depth == b.depth).take(whole).map(<[_]>::len).collect();
        Self { is_full: is_full(&nodes), nodes, levels }
    }
}
