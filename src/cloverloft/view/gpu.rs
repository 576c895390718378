//! Everything that lives on the graphics card. It is made once, and made again if the context is
//! lost, so a frame creates nothing. A frame is eight passes, most of them one draw.

use std::ops::Range;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use three_d::context::{self, HasContext};
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, CoreError, Cull, DepthTest,
    ElementBuffer, Interpolation, Mipmap, Program, RenderStates, RenderTarget, Texture2D, VertexBuffer,
    Viewport, Wrapping, WriteMask,
};
use web_sys::WebGl2RenderingContext;

use super::mesh::Mesh;
use super::models::{self, MODELS, Model, Runs};
use super::scenery::Scenery;
use super::scenery::culling::{Layer, Pieces};
use super::skeletons::ROW_TEXELS;
use super::sprites::MAX_SPRITES;
use super::stage::Stage;
use super::textures;
use super::uniforms::Uniforms;
use crate::cloverloft::governor::Detail;
use crate::platform::dom;

/// The shaders come through `build.rs`. three-d gives a shader its version and precision, and this adds what they all share.
macro_rules! program {
    ($context:expr, $name:literal) => {
        program!($context, $name, "")
    };
    ($context:expr, $name:literal, $variant:literal) => {
        compile(
            $context,
            $variant,
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".vert")),
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".frag")),
        )?
    };
}

/// A software renderer runs both sides of every `if`, so a dear choice is a `variant` instead.
fn compile(context: &Context, variant: &str, vertex: &str, fragment: &str) -> Result<Program, CoreError> {
    let [vertex, fragment] = [vertex, fragment]
        .map(|source| [variant, include_str!(concat!(env!("OUT_DIR"), "/common.glsl")), source].concat());
    Program::from_source(context, &vertex, &fragment).inspect_err(|error| {
        if let CoreError::ShaderCompilation(_, _, log) | CoreError::ShaderLink(log) = error {
            dom::warn(log);
        }
    })
}

struct Buffers {
    positions: VertexBuffer<[f32; 4]>,
    normals: VertexBuffer<[f32; 4]>,
    colors: VertexBuffer<[u8; 4]>,
    roots: VertexBuffer<[f32; 4]>,
    indices: ElementBuffer<u32>,
}

impl Buffers {
    fn new(context: &Context, mesh: &Mesh) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &mesh.positions),
            normals: VertexBuffer::new_with_data(context, &mesh.normals),
            colors: VertexBuffer::new_with_data(context, &mesh.colors),
            roots: VertexBuffer::new_with_data(context, &mesh.roots),
            indices: ElementBuffer::new_with_data(context, mesh.triangles[0].as_flattened()),
        }
    }

    fn bind(&self, program: &Program) {
        for (name, buffer) in
            [("position", &self.positions), ("normal", &self.normals), ("root", &self.roots)]
        {
            if program.requires_attribute(name) {
                program.use_vertex_attribute(name, buffer);
            }
        }
        if program.requires_attribute("color") {
            program.use_vertex_attribute("color", &self.colors);
        }
    }
}

pub struct Gpu {
    context: Context,
    ground: Program,
    wet_ground: Program,
    solids: Program,
    plants: Program,
    creatures: Program,
    silhouettes: Program,
    sky: Program,
    sprites: Program,
    scenery: Buffers,
    pieces: Pieces,
    models: Buffers,
    model_runs: [Runs; MODELS.len()],
    quads: Buffers,
    grain: Texture2D,
    shadows: Texture2D,
    skeletons: Texture2D,
}

/// What every pass of one frame needs.
struct Pass<'a> {
    gpu: &'a Gpu,
    viewport: Viewport,
    matrix: Mat4,
    uniforms: [three_d::Vec4; Uniforms::VECTORS],
}

const OPAQUE: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::Less,
    blend: Blend::Disabled,
    cull: Cull::Back,
};
const TWO_SIDED: RenderStates = RenderStates { cull: Cull::None, ..OPAQUE };
const HIDDEN_PARTS: RenderStates =
    RenderStates { write_mask: WriteMask::COLOR, depth_test: DepthTest::Greater, ..OPAQUE };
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
    ..TWO_SIDED
};

impl Gpu {
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(context::Context::from_webgl2_context(gl)))?;
        let (side, linear, wrap) = (textures::SIDE as u32, Interpolation::Linear, Wrapping::Repeat);
        let picture = |mipmap| {
            Texture2D::new_empty::<[u8; 4]>(&context, side, side, linear, linear, mipmap, wrap, wrap)
        };
        let grain = picture(Some(Mipmap { filter: Interpolation::Nearest, max_levels: 8, max_ratio: 1 }));
        grain.fill(&textures::grain());
        let (rows, exact) = (models::first_row(MODELS.len()) as u32, Interpolation::Nearest);
        let (models, model_runs) = models::build();
        let quad = |first: u32| [[first, first + 1, first + 2], [first + 2, first + 1, first + 3]];
        let quads = Mesh {
            triangles: [(0..MAX_SPRITES as u32).flat_map(|sprite| quad(4 * sprite)).collect(), Vec::new()],
            ..Mesh::default()
        };
        Ok(Self {
            ground: program!(&context, "ground"),
            wet_ground: program!(&context, "ground", "#define WET\n"),
            solids: program!(&context, "solids"),
            plants: program!(&context, "plants"),
            creatures: program!(&context, "creatures"),
            silhouettes: program!(&context, "creatures", "#define SILHOUETTE\n"),
            sky: program!(&context, "sky"),
            sprites: program!(&context, "sprites"),
            scenery: Buffers::new(&context, &Mesh::default()),
            pieces: Pieces::default(),
            models: Buffers::new(&context, &models),
            model_runs,
            quads: Buffers::new(&context, &quads),
            shadows: picture(None),
            grain,
            skeletons: Texture2D::new_empty::<[f32; 4]>(
                &context,
                ROW_TEXELS as u32,
                rows,
                exact,
                exact,
                None,
                wrap,
                wrap,
            ),
            context,
        })
    }

    pub fn plant(&mut self, Scenery { mesh, pieces, shadows }: Scenery) {
        self.scenery = Buffers::new(&self.context, &mesh);
        self.pieces = pieces;
        self.shadows.fill(&shadows);
    }

    pub fn draw(&mut self, [width, height]: [u32; 2], stage: &Stage, uniforms: &Uniforms, detail: Detail) {
        self.skeletons.fill(&stage.skeletons.texels);
        self.quads.positions.fill(&stage.sprites.positions);
        self.quads.colors.fill(&stage.sprites.colors);
        if let Some(triangles) = self.pieces.choose(&stage.viewpoint, detail, uniforms.growth) {
            self.scenery.indices.fill(triangles.as_flattened());
        }
        let Vec3 { x: red, y: green, z: blue } = uniforms.below_horizon;
        RenderTarget::screen(&self.context, width, height)
            .clear(ClearState::color_and_depth(red, green, blue, 1.0, 1.0));
        let pass = Pass {
            gpu: self,
            viewport: Viewport::new_at_origo(width, height),
            matrix: stage.viewpoint.matrix,
            uniforms: uniforms.frame.map(|part| part.to_array().into()),
        };
        // The cheapest pixels go first, so that they hide as many of the dear ones as they can.
        for (program, states, first, last) in [
            (&self.plants, TWO_SIDED, Layer::Plants, Layer::Undergrowth),
            (&self.solids, OPAQUE, Layer::Solids, Layer::Solids),
            (&self.ground, OPAQUE, Layer::Ground, Layer::Ground),
            (&self.wet_ground, OPAQUE, Layer::WetGround, Layer::WetGround),
        ] {
            pass.draw(program, states, &self.scenery, &mut [(self.pieces.run(first, last), 1)].into_iter());
        }
        // The models before `fine` are drawn finely, and the rest coarsely.
        let creatures = |fine: usize| {
            let runs = self.model_runs.iter().enumerate();
            runs.map(move |(model, runs)| runs[usize::from(model >= fine)].clone())
                .zip(stage.skeletons.counts)
        };
        let favoured = if detail.lush { Model::HealthMushroom } else { Model::Spool } as usize;
        pass.draw(&self.silhouettes, HIDDEN_PARTS, &self.models, &mut creatures(0).take(favoured));
        let fine = if detail.fine_distance > 0.0 { MODELS.len() } else { Model::Spool as usize };
        pass.draw(&self.creatures, OPAQUE, &self.models, &mut creatures(fine));
        pass.bind(&self.sky);
        self.sky.draw_arrays(TWO_SIDED, pass.viewport, 3);
        let triangles = 0..stage.sprites.positions.len() as u32 / 2;
        pass.draw(&self.sprites, SEE_THROUGH, &self.quads, &mut [(triangles, 1)].into_iter());
    }
}

impl Pass<'_> {
    fn bind(&self, program: &Program) {
        program.use_uniform_array("frame", &self.uniforms);
        program
            .use_uniform_if_required("viewProjection", three_d::Mat4::from(self.matrix.to_cols_array_2d()));
        for (name, texture) in
            [("grain", &self.gpu.grain), ("shadows", &self.gpu.shadows), ("skeletons", &self.gpu.skeletons)]
        {
            if program.requires_uniform(name) {
                program.use_texture(name, texture);
            }
        }
    }

    /// Draws runs of triangles, each some number of times. three-d's own draws would bind every
    /// buffer again for each run, at some fifty WebGL calls a time.
    fn draw(
        &self,
        program: &Program,
        states: RenderStates,
        buffers: &Buffers,
        runs: &mut dyn Iterator<Item = (Range<u32>, u32)>,
    ) {
        const BYTES_PER_TRIANGLE: i32 = 12;
        self.bind(program);
        buffers.bind(program);
        program.draw_elements_with(states, self.viewport, &buffers.indices, || {
            for (run, copies) in runs.filter(|(run, copies)| *copies > 0 && !run.is_empty()) {
                let (count, offset) = (3 * run.len() as i32, run.start as i32 * BYTES_PER_TRIANGLE);
                // SAFETY: WebGL checks the range against the bound buffers.
                unsafe {
                    self.gpu.context.draw_elements_instanced(
                        context::TRIANGLES,
                        count,
                        context::UNSIGNED_INT,
                        offset,
                        copies as i32,
                    )
                };
            }
        });
    }
}
