//! The three textures. Each stays bound to a unit of its own, so a draw binds none.

use three_d::context::{self, HasContext, PixelUnpackData};
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2D, Texture2DArray, Wrapping};

use crate::cloverloft::scene::lightmap::{self, Lightmap};
use crate::cloverloft::scene::stage::{JOINT_ROW_TEXELS, Stage};
use crate::cloverloft::scene::workshop::press::{self, PrintSet};
use crate::cloverloft::scene::workshop::prints;

#[derive(Clone, Copy)]
enum Unit {
    Joints,
    Prints,
    Lightmap,
}

pub struct Textures {
    context: Context,
    joints: Option<Texture2D>,
    _prints: Texture2DArray,
    printed: PrintSet,
    /// How distant prints are read while they are blended.
    far_filter: u32,
    blended: bool,
    _lightmap: Texture2D,
    lightmap_revision: Option<u32>,
}

// SAFETY, for every call below: WebGL checks all its arguments, and the data's length against its size.
fn select(context: &Context, unit: Unit) {
    unsafe { context.active_texture(context::TEXTURE0 + unit as u32) };
}

impl Textures {
    /// `sharp` keeps prints crisp at a slant, which is nearly free on a GPU and dear in software.
    pub fn new(context: &Context, sharp: bool) -> Self {
        let (linear, repeat, clamp) = (Interpolation::Linear, Wrapping::Repeat, Wrapping::ClampToEdge);
        let (filter, max_ratio) = if sharp { (linear, 8) } else { (Interpolation::Nearest, 1) };
        let mipmap = Some(Mipmap { filter, max_levels: press::LEVELS as u32, max_ratio });
        let (side, count) = (prints::SIDE as u32, prints::COUNT as u32);
        select(context, Unit::Prints);
        let prints = Texture2DArray::new_empty::<[u8; 4]>(
            context, side, side, count, linear, linear, mipmap, repeat, repeat,
        );
        select(context, Unit::Lightmap);
        let side = lightmap::SIDE as u32;
        Self {
            context: context.clone(),
            joints: None,
            _prints: prints,
            printed: PrintSet::default(),
            far_filter: if sharp { context::LINEAR_MIPMAP_LINEAR } else { context::LINEAR_MIPMAP_NEAREST },
            blended: true,
            _lightmap: Texture2D::new_empty::<u8>(context, side, side, linear, linear, None, clamp, clamp),
            lightmap_revision: None,
        }
    }

    pub fn connect(program: &Program) {
        for (name, unit) in [("joints", Unit::Joints), ("prints", Unit::Prints), ("lightmap", Unit::Lightmap)]
        {
            program.use_uniform_if_required(name, unit as i32);
        }
    }

    /// Makes room for a new stage's joints.
    pub fn load(&mut self, stage: &Stage) {
        let (exact, clamp) = (Interpolation::Nearest, Wrapping::ClampToEdge);
        let [width, rows] =
            [JOINT_ROW_TEXELS, stage.joints.len() / JOINT_ROW_TEXELS].map(|count| count as u32);
        select(&self.context, Unit::Joints);
        self.joints = Some(Texture2D::new_empty::<[f32; 4]>(
            &self.context,
            width,
            rows,
            exact,
            exact,
            None,
            clamp,
            clamp,
        ));
        self.lightmap_revision = None;
    }

    pub fn upload(&mut self, stage: &Stage, lightmap: &Lightmap) {
        let size = [JOINT_ROW_TEXELS, stage.joints.len() / JOINT_ROW_TEXELS];
        self.fill(Unit::Joints, size, [context::RGBA, context::FLOAT], bytemuck::cast_slice(&stage.joints));
        if self.lightmap_revision.replace(lightmap.revision) != Some(lightmap.revision) {
            self.fill(
                Unit::Lightmap,
                [lightmap::SIDE; 2],
                [context::RED, context::UNSIGNED_BYTE],
                &lightmap.texels,
            );
        }
        if std::mem::replace(&mut self.blended, stage.detail.blended) != self.blended {
            self.choose_filters();
        }
        for wanted in [stage.workshop.mesh.printed, stage.sprites.printed] {
            self.printed.absorb(wanted).for_each(|layer| self.print(layer));
        }
    }

    fn choose_filters(&self) {
        let filters = if self.blended {
            [context::LINEAR, self.far_filter]
        } else {
            [context::NEAREST, context::NEAREST_MIPMAP_NEAREST]
        };
        select(&self.context, Unit::Prints);
        for (name, filter) in
            [context::TEXTURE_MAG_FILTER, context::TEXTURE_MIN_FILTER].into_iter().zip(filters)
        {
            unsafe { self.context.tex_parameter_i32(context::TEXTURE_2D_ARRAY, name, filter as i32) };
        }
    }

    /// three-d's own `fill` turns a copy upside down first.
    fn fill(&self, unit: Unit, [width, height]: [usize; 2], [format, kind]: [u32; 2], bytes: &[u8]) {
        let (target, pixels) = (context::TEXTURE_2D, PixelUnpackData::Slice(Some(bytes)));
        select(&self.context, unit);
        unsafe {
            self.context.tex_sub_image_2d(target, 0, 0, 0, width as i32, height as i32, format, kind, pixels)
        };
    }

    /// three-d would make every layer's smaller sizes again.
    fn print(&self, layer: usize) {
        let (mut texels, target) = (press::texels(layer), context::TEXTURE_2D_ARRAY);
        select(&self.context, Unit::Prints);
        for level in 0..press::LEVELS {
            let side = prints::SIDE >> level;
            let pixels = PixelUnpackData::Slice(Some(texels[..side * side].as_flattened()));
            let ([level, layer, size], format, kind) =
                ([level as i32, layer as i32, side as i32], context::RGBA, context::UNSIGNED_BYTE);
            unsafe {
                self.context.tex_sub_image_3d(target, level, 0, 0, layer, size, size, 1, format, kind, pixels)
            };
            press::halve(&mut texels, side);
        }
    }
}
