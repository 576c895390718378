//! Everything that lives on the graphics card. It is made once, and made again if the context is
//! lost, so a frame creates nothing. A frame is at most seven draws.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec3;
use three_d::context::{self, HasContext};
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, CoreError, Cull, DepthTest,
    ElementBuffer, Interpolation, Mipmap, Program, RenderStates, RenderTarget, Texture2D, Texture2DArray,
    UniformBuffer, VertexBuffer, Viewport, Wrapping, WriteMask,
};
use web_sys::WebGl2RenderingContext;

use super::uniforms;
use crate::cloverloft::scene::sprites::MAX_SPRITES;
use crate::cloverloft::scene::stage::{JOINT_ROW_TEXELS, Stage};
use crate::cloverloft::scene::workshop::{Distance, Finish, Triangle, Workshop, prints};
use crate::cloverloft::scene::{Lighting, lightmap};
use crate::engine::color::WHITE;
use crate::platform::dom;

const PROPS: [&str; 2] = [include_str!("shaders/props.vert"), include_str!("shaders/props.frag")];
const SKY: [&str; 2] = [include_str!("shaders/sky.vert"), include_str!("shaders/sky.frag")];
const SPRITES: [&str; 2] = [include_str!("shaders/sprites.vert"), include_str!("shaders/sprites.frag")];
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

fn compile(context: &Context, variants: &[&str], sources: [&str; 2]) -> Result<Program, CoreError> {
    let defines: String = variants.iter().map(|variant| format!("#define {variant}\n")).collect();
    let [vertex, fragment] = sources.map(|source| {
        [&defines, &uniforms::declaration(), include_str!("shaders/common.glsl"), source].concat()
    });
    Program::from_source(context, &vertex, &fragment).inspect_err(|error| {
        if let CoreError::ShaderCompilation(_, _, log) | CoreError::ShaderLink(log) = error {
            dom::warn(log);
        }
    })
}

/// One finish's program, and the triangles that it was last asked for.
struct Pass {
    program: Program,
    runs: Vec<Range<usize>>,
    indices: ElementBuffer<u32>,
}

/// The workshop's mesh, and the table that poses it.
struct Props {
    positions: VertexBuffer<[f32; 4]>,
    normals: VertexBuffer<[f32; 4]>,
    colors: VertexBuffer<[u8; 4]>,
    prints: VertexBuffer<[f32; 3]>,
    joints: Texture2D,
}

struct Quads {
    program: Program,
    positions: VertexBuffer<[f32; 4]>,
    colors: VertexBuffer<[u8; 4]>,
    indices: ElementBuffer<u16>,
}

pub struct Gpu {
    context: Context,
    /// Enamel, matte, floor, cloud and see-through.
    passes: [Pass; 5],
    props: Option<Props>,
    sky: Program,
    sprites: Quads,
    frame: UniformBuffer,
    prints: Texture2DArray,
    lightmap: Texture2D,
    lightmap_revision: Option<u32>,
    chosen: Vec<Triangle>,
}

impl Gpu {
    /// `sharp` keeps prints crisp at a slant, which is nearly free on a GPU and dear in software.
    pub fn new(gl: WebGl2RenderingContext, sharp: bool) -> Result<Self, CoreError> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(context::Context::from_webgl2_context(gl)))?;
        let pass = |variants: &[&str]| {
            let program = compile(&context, variants, PROPS)?;
            Ok::<_, CoreError>(Pass { program, runs: Vec::new(), indices: ElementBuffer::new(&context) })
        };
        let (linear, clamp, side) = (Interpolation::Linear, Wrapping::ClampToEdge, lightmap::SIDE as u32);
        let corners =
            (0..MAX_SPRITES as u16).flat_map(|sprite| [0, 1, 2, 2, 1, 3].map(|corner| 4 * sprite + corner));
        let mut gpu = Self {
            passes: [
                pass(&["ENAMEL"])?,
                pass(&["MATTE"])?,
                pass(&["FLOOR"])?,
                pass(&["CLOUD"])?,
                pass(&["MATTE", "SEE_THROUGH"])?,
            ],
            props: None,
            sky: compile(&context, &[], SKY)?,
            sprites: Quads {
                program: compile(&context, &[], SPRITES)?,
                positions: VertexBuffer::new(&context),
                colors: VertexBuffer::new(&context),
                indices: ElementBuffer::new_with_data(&context, &corners.collect::<Vec<_>>()),
            },
            frame: UniformBuffer::new(&context, &[uniforms::FLOATS as u32]),
            prints: print_texture(&context, sharp),
            lightmap: Texture2D::new_empty::<u8>(&context, side, side, linear, linear, None, clamp, clamp),
            lightmap_revision: None,
            chosen: Vec::new(),
            context,
        };
        gpu.warm_up();
        Ok(gpu)
    }

    /// Drivers finish a program at its first draw. Drawing with each now lets them do that while the
    /// town is being modelled, and not in the middle of a run.
    fn warm_up(&mut self) {
        let mut workshop = Workshop::default();
        workshop.make_once(Distance::Near, Finish::Matte, &|mesh| mesh.face(&Vec3::AXES));
        let mut stage = Stage::new(workshop);
        stage.draws.all().into_iter().for_each(|runs| runs.push(0..1));
        stage.sprites.glow(Vec3::ZERO, 1.0, WHITE);
        // The first use of a block waits for the driver, so it must not come between the draws.
        for program in self.passes.iter().map(|pass| &pass.program).chain([&self.sky, &self.sprites.program])
        {
            program.use_uniform_block(uniforms::BLOCK, &self.frame);
        }
        self.load(&stage);
        self.draw([1, 1], &stage, &Lighting::default());
        // SAFETY: it only sends on what has been asked for.
        unsafe { self.context.flush() };
    }

    /// Takes a new workshop's mesh in place of the last.
    pub fn load(&mut self, stage: &Stage) {
        let (context, mesh) = (&self.context, &stage.workshop.mesh);
        let (exact, clamp) = (Interpolation::Nearest, Wrapping::ClampToEdge);
        let [width, rows] =
            [JOINT_ROW_TEXELS, stage.joints.len() / JOINT_ROW_TEXELS].map(|count| count as u32);
        self.props = Some(Props {
            positions: VertexBuffer::new_with_data(context, &mesh.positions),
            normals: VertexBuffer::new_with_data(context, &mesh.normals),
            colors: VertexBuffer::new_with_data(context, &mesh.colors),
            prints: VertexBuffer::new_with_data(context, &mesh.prints),
            joints: Texture2D::new_empty::<[f32; 4]>(context, width, rows, exact, exact, None, clamp, clamp),
        });
        self.passes.iter_mut().for_each(|pass| pass.runs.clear());
        self.lightmap_revision = None;
    }

    pub fn draw(&mut self, [width, height]: [u32; 2], stage: &Stage, lighting: &Lighting) {
        self.upload(stage, lighting);
        let (viewport, sea) = (Viewport::new_at_origo(width, height), lighting.day.sea());
        RenderTarget::screen(&self.context, width, height)
            .clear(ClearState::color_and_depth(sea.x, sea.y, sea.z, 1.0, 1.0));
        let [solid @ .., see_through] = &self.passes;
        solid.iter().for_each(|pass| self.draw_props(pass, OPAQUE, viewport));
        self.sky.use_uniform_block(uniforms::BLOCK, &self.frame);
        self.sky.draw_arrays(OPAQUE, viewport, SKY_VERTICES);
        self.draw_sprites(stage.sprites.positions.len() as u32 / 4, viewport);
        self.draw_props(
            see_through,
            RenderStates { write_mask: WriteMask::COLOR_AND_DEPTH, ..SEE_THROUGH },
            viewport,
        );
    }

    fn upload(&mut self, stage: &Stage, lighting: &Lighting) {
        self.frame.update(0, &uniforms::values(stage, lighting));
        self.props.iter().for_each(|props| props.joints.fill(&stage.joints));
        if self.lightmap_revision.replace(lighting.map.revision) != Some(lighting.map.revision) {
            self.lightmap.fill(&lighting.map.texels);
        }
        self.sprites.positions.fill(&stage.sprites.positions);
        self.sprites.colors.fill(&stage.sprites.colors);
        let draws = &stage.draws;
        let wanted = [&draws.enamel, &draws.matte, &draws.floor, &draws.cloud, &draws.see_through];
        for (pass, runs) in self.passes.iter_mut().zip(wanted).filter(|(pass, runs)| pass.runs != **runs) {
            self.chosen.clear();
            runs.iter()
                .for_each(|run| self.chosen.extend_from_slice(&stage.workshop.mesh.triangles[run.clone()]));
            pass.indices.fill(self.chosen.as_flattened());
            pass.runs.clone_from(runs);
        }
    }

    fn draw_props(&self, Pass { program, runs, indices }: &Pass, states: RenderStates, viewport: Viewport) {
        let Some(props) = self.props.as_ref().filter(|_| !runs.is_empty()) else { return };
        program.use_uniform_block(uniforms::BLOCK, &self.frame);
        program.use_texture("joints", &props.joints);
        if program.requires_uniform("prints") {
            program.use_texture_array("prints", &self.prints);
        }
        if program.requires_uniform("lightmap") {
            program.use_texture("lightmap", &self.lightmap);
        }
        program.use_vertex_attribute("position", &props.positions);
        program.use_vertex_attribute("color", &props.colors);
        if program.requires_attribute("normal") {
            program.use_vertex_attribute("normal", &props.normals);
        }
        if program.requires_attribute("print") {
            program.use_vertex_attribute("print", &props.prints);
        }
        program.draw_elements(states, viewport, indices);
    }

    fn draw_sprites(&self, count: u32, viewport: Viewport) {
        let Quads { program, positions, colors, indices } = &self.sprites;
        if count > 0 {
            program.use_uniform_block(uniforms::BLOCK, &self.frame);
            program.use_texture_array("prints", &self.prints);
            program.use_vertex_attribute("position", positions);
            program.use_vertex_attribute("color", colors);
            program.draw_subset_of_elements(
                RenderStates { cull: Cull::None, ..SEE_THROUGH },
                viewport,
                indices,
                0,
                6 * count,
            );
        }
    }
}

fn print_texture(context: &Context, sharp: bool) -> Texture2DArray {
    let (side, count) = (prints::SIDE as u32, prints::COUNT as u32);
    let (linear, repeat) = (Interpolation::Linear, Wrapping::Repeat);
    let (filter, max_ratio) = if sharp { (linear, 8) } else { (Interpolation::Nearest, 1) };
    let mipmap = Some(Mipmap { filter, max_levels: 7, max_ratio });
    let texture = Texture2DArray::new_empty::<[u8; 4]>(
        context, side, side, count, linear, linear, mipmap, repeat, repeat,
    );
    // three-d fills a layer at a time, and makes every layer's mipmaps again after each.
    let (array, texels) = (context::TEXTURE_2D_ARRAY, prints::texels());
    let pixels = context::PixelUnpackData::Slice(Some(texels.as_flattened()));
    let [side, count] = [side, count].map(|size| size as i32);
    // SAFETY: the new texture is still bound, and WebGL checks the data's length against its size.
    unsafe {
        context.tex_sub_image_3d(
            array,
            0,
            0,
            0,
            0,
            side,
            side,
            count,
            context::RGBA,
            context::UNSIGNED_BYTE,
            pixels,
        );
        context.generate_mipmap(array);
    }
    texture
}
