//! Everything that lives on the graphics card. It is made once, and made again if the context is
//! lost, so a frame creates nothing. A frame is at most seven draws.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use js_sys::{Object, Reflect};
use three_d::context::{self, HasContext};
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, CoreError, Cull, DepthTest,
    ElementBuffer, Program, RenderStates, RenderTarget, UniformBuffer, VertexBuffer, Viewport, WriteMask,
};
use web_sys::WebGl2RenderingContext;

use super::props::Props;
use super::textures::Textures;
use super::uniforms;
use crate::cloverloft::scene::Lighting;
use crate::cloverloft::scene::sieve::Sieve;
use crate::cloverloft::scene::sprites::MAX_SPRITES;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::press::PrintSet;
use crate::cloverloft::scene::workshop::{Distance, Finish, Workshop};
use crate::engine::color::WHITE;
use crate::platform::dom;

const PROPS: [&str; 2] = [minified!("props.vert"), minified!("props.frag")];
const SKY: [&str; 2] = [minified!("sky.vert"), minified!("sky.frag")];
const SPRITES: [&str; 2] = [minified!("sprites.vert"), minified!("sprites.frag")];
/// The grid of `sky.vert`.
const SKY_VERTICES: u32 = 8 * 8 * 6;

const OPAQUE: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::Less,
    blend: Blend::Disabled,
    cull: Cull::Back,
};
const SEE_THROUGH: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR,
    blend: Blend::Enabled {
        source_rgb_multiplier: BlendMultiplierType::One,
        source_alpha_multiplier: BlendMultiplierType::Zero,
        destination_rgb_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
        destination_alpha_multiplier: BlendMultiplierType::One,
        rgb_equation: BlendEquationType::Add,
        alpha_equation: BlendEquationType::Add,
    },
    ..OPAQUE
};
const BACKDROP: RenderStates =
    RenderStates { write_mask: WriteMask::COLOR, depth_test: DepthTest::Always, ..OPAQUE };

/// glow turns on every extension that it knows, and waits for the browser each time. We need one.
fn without_extensions(gl: WebGl2RenderingContext) -> context::Context {
    gl.get_extension("EXT_texture_filter_anisotropic").ok();
    let name = "getExtension".into();
    // The prototype of any function is a function that does nothing.
    let nothing = Object::get_prototype_of(&gl.constructor());
    Reflect::set(&gl, &name, &nothing).ok();
    let context = context::Context::from_webgl2_context(gl.clone());
    Reflect::delete_property(&gl, &name).ok();
    context
}

fn compile(context: &Context, defines: &str, sources: [&str; 2]) -> Result<Program, CoreError> {
    let [vertex, fragment] =
        sources.map(|source| [defines, &uniforms::declaration(), minified!("common.glsl"), source].concat());
    Program::from_source(context, &vertex, &fragment).inspect(Textures::connect).inspect_err(|error| {
        if let CoreError::ShaderCompilation(_, _, log) | CoreError::ShaderLink(log) = error {
            dom::warn(log);
        }
    })
}

struct Quads {
    program: Program,
    positions: VertexBuffer<[f32; 4]>,
    colors: VertexBuffer<[u8; 4]>,
    indices: ElementBuffer<u16>,
}

pub struct Gpu {
    context: Context,
    /// Enamel, matte, floor and cloud. What is see-through is matte.
    finishes: [Program; 4],
    props: Props,
    sky: Program,
    sprites: Quads,
    frame: UniformBuffer,
    textures: Textures,
}

impl Gpu {
    pub fn new(gl: WebGl2RenderingContext, has_gpu: bool) -> Result<Self, CoreError> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(without_extensions(gl)))?;
        // In software a flat value is the cheapest kind, while Metal and Direct3D must work around it.
        let steady = if has_gpu { "" } else { "flat" };
        let program = |name: &str, sources| {
            compile(&context, &format!("#define {name}\n#define STEADY {steady}\n"), sources)
        };
        let corners =
            (0..MAX_SPRITES as u16).flat_map(|sprite| [0, 1, 2, 2, 1, 3].map(|corner| 4 * sprite + corner));
        let mut gpu = Self {
            textures: Textures::new(&context, has_gpu),
            props: Props::new(&context, (!has_gpu).then(Sieve::default))
                .map_err(CoreError::ContextCreation)?,
            finishes: [
                program("ENAMEL", PROPS)?,
                program("MATTE", PROPS)?,
                program("FLOOR", PROPS)?,
                program("CLOUD", PROPS)?,
            ],
            sky: program("SKY", SKY)?,
            sprites: Quads {
                program: program("SPRITES", SPRITES)?,
                positions: VertexBuffer::new(&context),
                colors: VertexBuffer::new(&context),
                indices: ElementBuffer::new_with_data(&context, &corners.collect::<Vec<_>>()),
            },
            frame: UniformBuffer::new(&context, &[uniforms::FLOATS as u32]),
            context,
        };
        // Every program's one block is at the first binding, so this serves them all.
        gpu.sky.use_uniform_block(uniforms::BLOCK, &gpu.frame);
        gpu.warm_up();
        Ok(gpu)
    }

    /// Drivers finish a program at its first draw. Drawing with each now lets them do that while the
    /// town is being modelled, and not in the middle of a run.
    fn warm_up(&mut self) {
        let mut workshop = Workshop::default();
        let corners = [Vec3::NEG_X, Vec3::X, Vec3::Y].map(|way| 30.0 * way);
        let prop = workshop.make_once(Distance::Near, Finish::Matte, &|mesh| mesh.face(&corners));
        let mut stage = Stage::new(workshop);
        stage.show(prop, Affine3A::IDENTITY, Look::LIT);
        stage.draws.all().into_iter().for_each(|runs| runs.push(0..1));
        stage.sprites.glow(Vec3::ZERO, 1.0, WHITE);
        stage.sprites.printed = PrintSet::default();
        self.load(&stage);
        self.draw([1, 1], &stage, &Lighting::default());
    }

    /// Takes a new workshop's mesh in place of the last.
    pub fn load(&mut self, stage: &Stage) {
        self.props.forget();
        self.textures.load(stage);
    }

    pub fn draw(&mut self, [width, height]: [u32; 2], stage: &Stage, lighting: &Lighting) {
        self.frame.update(0, &uniforms::values(stage, lighting));
        self.textures.upload(stage, &lighting.map);
        self.props.upload(stage);
        self.sprites.positions.fill(&stage.sprites.positions);
        self.sprites.colors.fill(&stage.sprites.colors);

        let (viewport, sea) = (Viewport::new_at_origo(width, height), lighting.day.sea());
        RenderTarget::screen(&self.context, width, height)
            .clear(ClearState::color_and_depth(sea.x, sea.y, sea.z, 1.0, 1.0));
        let draw_props = |program: &Program, states, triangles: &std::ops::Range<usize>| {
            if !triangles.is_empty() {
                program.draw_with(states, viewport, || self.props.draw(triangles));
            }
        };
        let ([solid @ .., see_through], [_, matte, ..]) = (&self.props.draws, &self.finishes);
        self.sky.draw_arrays(BACKDROP, viewport, SKY_VERTICES);
        self.finishes.iter().zip(solid).for_each(|(finish, triangles)| draw_props(finish, OPAQUE, triangles));
        self.draw_sprites(stage.sprites.positions.len() as u32 / 4, viewport);
        draw_props(
            matte,
            RenderStates { write_mask: WriteMask::COLOR_AND_DEPTH, ..SEE_THROUGH },
            see_through,
        );
        // SAFETY: it only sends on what has been asked for, so that drawing starts while the page is laid out.
        unsafe { self.context.flush() };
    }

    fn draw_sprites(&self, count: u32, viewport: Viewport) {
        let Quads { program, positions, colors, indices } = &self.sprites;
        if count > 0 {
            program.use_vertex_attribute("position", positions);
            program.use_vertex_attribute("color", colors);
            let states = RenderStates { cull: Cull::None, ..SEE_THROUGH };
            program.draw_subset_of_elements(states, viewport, indices, 0, 6 * count);
        }
    }
}
