//! The analysis board.

pub fn open(_files: Vec<std::path::PathBuf>) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
