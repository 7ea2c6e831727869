//! A limit on work. It counts steps, never time, so a seed gives one result on every machine.

/// How much work a search may still do. A step takes some tens of nanoseconds.
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    spent: u64,
    next_check: u64,
    watcher: Option<fn(f64)>,
}

/// The budget ran out before there was an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

impl Budget {
    /// A budget of this many steps.
    pub const fn new(steps: u64) -> Self {
        Self { steps, spent: 0, next_check: 0, watcher: None }
    }

    /// Calls `watcher` with the share that is spent, about once per hundredth.
    pub const fn watched(self, watcher: fn(f64)) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// Whether a search has run out of it.
    pub const fn is_spent(&self) -> bool {
        self.spent > self.steps
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent > self.next_check { self.check() } else { Ok(()) }
    }

    /// Runs `work` with a budget of its own, and spends what it used. How far that work gets then does not
    /// depend on what is left here.
    pub(crate) fn with_sub_budget<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, Exhausted> {
        let mut sub_budget = Self::new(steps);
        let result = work(&mut sub_budget);
        self.spend(sub_budget.spent.min(steps) as usize)?;
        Ok(result)
    }

    #[cold]
    fn check(&mut self) -> Result<(), Exhausted> {
        if self.is_spent() {
            return Err(Exhausted);
        }
        self.next_check = self.spent.saturating_add(self.steps / 100).min(self.steps);
        if let Some(watcher) = self.watcher {
            watcher(self.spent as f64 / self.steps as f64);
        }
        Ok(())
    }
}

impl Default for Budget {
    /// A few seconds of work.
    fn default() -> Self {
        Self::new(200_000_000)
    }
}
