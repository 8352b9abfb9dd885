//! How much a workbook may hold. A small file can repeat a long string, or put its cells far apart.

use crate::formats::Fault;

/// Any workbook may hold this much, and a large one more in proportion to its size.
const BASE_BYTES: usize = 12 << 20;
const TIMES_FILE_SIZE: usize = 3;

/// Every sheet of an `.xlsx` may name the same large part of the archive, so this bounds the work.
const MAX_SHEETS: usize = 256;

#[derive(Clone)]
pub struct WorkbookBudget {
    limit: usize,
    spent: usize,
}

impl WorkbookBudget {
    pub fn for_file(size: usize) -> Self {
        Self { limit: BASE_BYTES + TIMES_FILE_SIZE * size, spent: 0 }
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > self.limit {
            return Err(Fault::over_bytes("what this workbook holds", self.limit));
        }
        Ok(())
    }
}

pub fn check_sheet_count(count: usize) -> Result<(), Fault> {
    if count > MAX_SHEETS {
        let limit = format!("{MAX_SHEETS} sheets");
        return Err(Fault::OverLimit { what: "this workbook", limit });
    }
    Ok(())
}
