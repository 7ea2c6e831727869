//! TEMP
#[derive(clap::Args)]
pub struct Serve {
    #[arg(long, env = "MINESWEEPER_LISTEN", default_value = "127.0.0.1:3000")]
    listen: String,
    #[arg(long)]
    data_dir: Option<String>,
    #[arg(long)]
    rate_limits: Option<String>,
    #[command(flatten)]
    config: super::ConfigFile,
}
impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        let config = self.config.load()?;
        tokio::runtime::Runtime::new()?.block_on(async {
            let listener = tokio::net::TcpListener::bind(&self.listen).await?;
            println!("Minesweeper is at http://{}", listener.local_addr()?);
            Ok(axum::serve(listener, crate::server::router(config)?).await?)
        })
    }
}
