//! Everything that lives on the graphics card. It is made once, and made again if the context is
//! lost, so a frame creates nothing. A frame is seven passes of a few draws each.

use std::ops::Range;
use std::sync::Arc;

use glam::{Mat4, Vec3Swizzles, Vec4};
use three_d::context::{self, HasContext};
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, CoreError, Cull, DepthTest,
    ElementBuffer, Interpolation, Mipmap, Program, RenderStates, RenderTarget, Texture2D, VertexBuffer,
    Viewport, Wrapping, WriteMask,
};
use web_sys::WebGl2RenderingContext;

use super::mesh::Mesh;
use super::models::{self, MODELS, Model};
use super::scenery::{Cells, Layer, Scenery};
use super::skeletons::ROW_TEXELS;
use super::sprites::MAX_SPRITES;
use super::stage::Stage;
use super::textures;
use crate::bugdom::governor::Detail;
use crate::platform::dom;

/// The `frame` of `common.glsl`.
pub type Uniforms = [Vec4; 13];

/// The shaders come through `build.rs`. three-d gives a shader its version and precision, and this adds what they all share.
macro_rules! program {
    ($context:expr, $name:literal) => {
        compile(
            $context,
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".vert")),
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".frag")),
        )?
    };
}

fn compile(context: &Context, vertex: &str, fragment: &str) -> Result<Program, CoreError> {
    let [vertex, fragment] = [vertex, fragment]
        .map(|source| [include_str!(concat!(env!("OUT_DIR"), "/common.glsl")), source].concat());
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
            indices: ElementBuffer::new_with_data(context, mesh.triangles.as_flattened()),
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
        program.use_vertex_attribute("color", &self.colors);
    }
}

pub struct Gpu {
    context: Context,
    ground: Program,
    solids: Program,
    plants: Program,
    creatures: Program,
    sky: Program,
    sprites: Program,
    scenery: Buffers,
    cells: Cells,
    models: Buffers,
    model_runs: [Range<u32>; MODELS.len()],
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
    uniforms: [three_d::Vec4; 13],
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
            triangles: (0..MAX_SPRITES as u32).flat_map(|sprite| quad(4 * sprite)).collect(),
            ..Mesh::default()
        };
        Ok(Self {
            ground: program!(&context, "ground"),
            solids: program!(&context, "solids"),
            plants: program!(&context, "plants"),
            creatures: program!(&context, "creatures"),
            sky: program!(&context, "sky"),
            sprites: program!(&context, "sprites"),
            scenery: Buffers::new(&context, &Mesh::default()),
            cells: Cells::default(),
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

    pub fn plant(&mut self, Scenery { mesh, cells, shadows }: Scenery) {
        self.scenery = Buffers::new(&self.context, &mesh);
        self.cells = cells;
        self.shadows.fill(&shadows);
    }

    pub fn draw(&mut self, [width, height]: [u32; 2], stage: &Stage, uniforms: Uniforms, detail: Detail) {
        self.skeletons.fill(&stage.skeletons.texels);
        self.quads.positions.fill(&stage.sprites.positions);
        self.quads.colors.fill(&stage.sprites.colors);
        RenderTarget::screen(&self.context, width, height)
            .clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 1.0, 1.0));
        let (eye, matrix) = (stage.viewpoint.eye.xz(), stage.viewpoint.matrix);
        let pass = Pass {
            gpu: self,
            viewport: Viewport::new_at_origo(width, height),
            matrix,
            uniforms: uniforms.map(|part| part.to_array().into()),
        };
        let seen = |layer, reach| self.cells.in_view(layer, eye, matrix, reach).map(|run| (run, 1));
        let extra_reach = if detail.lush { detail.plant_distance } else { 0.0 };
        let mut plants = seen(Layer::Plants, detail.plant_distance)
            .chain(seen(Layer::ExtraPlants, extra_reach))
            .chain(seen(Layer::Undergrowth, detail.undergrowth_distance));
        let silhouettes = if detail.lush { Model::HealthMushroom } else { Model::Spider } as usize;
        let creatures = || self.model_runs.iter().cloned().zip(stage.skeletons.counts);

        // The cheapest pixels go first, so that they hide as many of the dear ones as they can.
        pass.draw(&self.plants, TWO_SIDED, &self.scenery, &mut plants);
        pass.draw(&self.solids, OPAQUE, &self.scenery, &mut seen(Layer::Solids, f32::MAX));
        pass.draw(&self.ground, OPAQUE, &self.scenery, &mut seen(Layer::Ground, f32::MAX));
        self.creatures.use_uniform("seeThrough", 1.0_f32);
        pass.draw(&self.creatures, HIDDEN_PARTS, &self.models, &mut creatures().take(silhouettes));
        self.creatures.use_uniform("seeThrough", 0.0_f32);
        pass.draw(&self.creatures, OPAQUE, &self.models, &mut creatures());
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
            for (run, copies) in runs.filter(|(_, copies)| *copies > 0) {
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
