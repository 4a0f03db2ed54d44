//! Chooses the window's renderer. Many virtual machines and remote desktops have no OpenGL 2.

use eframe::{NativeOptions, Renderer, Result};

/// Runs the window on OpenGL, or else on whatever other renderer this build has.
pub fn with_any(options: NativeOptions, run: impl Fn(NativeOptions) -> Result) -> Result {
    match run(NativeOptions { renderer: Renderer::Glow, ..options.clone() }) {
        #[cfg(feature = "wgpu")]
        Err(
            eframe::Error::Glutin(_)
            | eframe::Error::NoGlutinConfigs(..)
            | eframe::Error::OpenGL(_),
        ) => {
            match run(using_wgpu(wgpu::Backends::VULKAN, options.clone())) {
                // Windows 10 and later can always run Direct3D 12, in software if need be.
                Err(eframe::Error::Wgpu(_)) if cfg!(windows) => {
                    run(using_wgpu(wgpu::Backends::DX12, options))
                }
                result => result,
            }
        }
        result => result,
    }
}

#[cfg(feature = "wgpu")]
fn using_wgpu(backends: wgpu::Backends, mut options: NativeOptions) -> NativeOptions {
    let mut setup = eframe::egui_wgpu::WgpuSetupCreateNew::without_display_handle();
    setup.instance_descriptor.backends = backends;
    options.wgpu_options.wgpu_setup = setup.into();
    NativeOptions { renderer: Renderer::Wgpu, ..options }
}
