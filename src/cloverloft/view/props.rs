//! The workshop's mesh on the card, which grows as the workshop's does, and this frame's choice from it.
//! three-d's buffers cannot be given room to grow, so these are WebGL's own.

use std::ops::Range;

use three_d::context::{self, ARRAY_BUFFER, Buffer, ELEMENT_ARRAY_BUFFER, HasContext, VertexArray};
use three_d::core::Context;

use crate::cloverloft::scene::sieve::Sieve;
use crate::cloverloft::scene::stage::Stage;
use crate::cloverloft::scene::workshop::{Mesh, Triangle};

/// How many numbers each input of `props.vert` has, in order, and their type.
const INPUTS: [(i32, u32); 4] =
    [(4, context::FLOAT), (4, context::FLOAT), (4, context::UNSIGNED_BYTE), (3, context::FLOAT)];

pub struct Props {
    context: Context,
    layout: VertexArray,
    inputs: Vec<Buffer>,
    indices: Buffer,
    /// How many vertices there is room for, and how many have been sent.
    room: usize,
    sent: usize,
    sieve: Option<Sieve>,
    /// What `chosen` was chosen from.
    runs: [Vec<Range<usize>>; 5],
    chosen: Vec<Triangle>,
    /// Where each draw's triangles are in `chosen`.
    pub draws: [Range<usize>; 5],
}

// SAFETY, for every call below: WebGL checks all its arguments, and each object is this context's own.
impl Props {
    pub fn new(context: &Context, sieve: Option<Sieve>) -> Result<Self, String> {
        let (layout, indices) = unsafe { (context.create_vertex_array()?, context.create_buffer()?) };
        let mut inputs = Vec::new();
        unsafe {
            context.bind_vertex_array(Some(layout));
            context.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(indices));
            for (location, (size, kind)) in (0..).zip(INPUTS) {
                inputs.push(context.create_buffer()?);
                context.bind_buffer(ARRAY_BUFFER, inputs.last().copied());
                context.enable_vertex_attrib_array(location);
                context.vertex_attrib_pointer_f32(location, size, kind, kind != context::FLOAT, 0, 0);
            }
            context.bind_vertex_array(None);
        }
        let (context, runs, draws) = (context.clone(), Default::default(), Default::default());
        Ok(Self {
            context,
            layout,
            inputs,
            indices,
            room: 0,
            sent: 0,
            sieve,
            runs,
            chosen: Vec::new(),
            draws,
        })
    }

    /// The next stage has another mesh.
    pub fn forget(&mut self) {
        (self.sent, self.runs, self.draws) = Default::default();
    }

    pub fn upload(&mut self, stage: &Stage) {
        self.send_new_vertices(&stage.workshop.mesh);
        let draws = &stage.draws;
        let wanted = [&draws.enamel, &draws.matte, &draws.floor, &draws.cloud, &draws.see_through];
        if self.sieve.is_none() && self.runs.each_ref() == wanted {
            return;
        }
        self.chosen.clear();
        for (draw, runs) in wanted.into_iter().enumerate() {
            let (first, triangles) = (self.chosen.len(), &stage.workshop.mesh.triangles);
            match &mut self.sieve {
                Some(sieve) => sieve.sift(stage, runs, &mut self.chosen),
                None => runs.iter().for_each(|run| self.chosen.extend_from_slice(&triangles[run.clone()])),
            }
            self.runs[draw].clone_from(runs);
            self.draws[draw] = first..self.chosen.len();
        }
        let indices = bytemuck::cast_slice(&self.chosen);
        self.bound(&|context| unsafe {
            context.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, indices, context::DYNAMIC_DRAW);
        });
    }

    /// Draws with the program that is in use.
    pub fn draw(&self, triangles: &Range<usize>) {
        let (count, offset) = (3 * triangles.len() as i32, (triangles.start * size_of::<Triangle>()) as i32);
        self.bound(&|context| unsafe {
            context.draw_elements(context::TRIANGLES, count, context::UNSIGNED_INT, offset);
        });
    }

    fn bound(&self, act: &dyn Fn(&Context)) {
        unsafe { self.context.bind_vertex_array(Some(self.layout)) };
        act(&self.context);
        unsafe { self.context.bind_vertex_array(None) };
    }

    fn send_new_vertices(&mut self, mesh: &Mesh) {
        let count = mesh.positions.len();
        let is_outgrown = count > self.room;
        if is_outgrown {
            (self.room, self.sent) = (mesh.positions.capacity(), 0);
        }
        let lists: [&[u8]; 4] = [
            bytemuck::cast_slice(&mesh.positions),
            bytemuck::cast_slice(&mesh.normals),
            bytemuck::cast_slice(&mesh.colors),
            bytemuck::cast_slice(&mesh.prints),
        ];
        for (&buffer, bytes) in self.inputs.iter().zip(lists).filter(|_| count > self.sent) {
            let each = bytes.len() / count;
            unsafe {
                self.context.bind_buffer(ARRAY_BUFFER, Some(buffer));
                if is_outgrown {
                    self.context.buffer_data_size(
                        ARRAY_BUFFER,
                        (self.room * each) as i32,
                        context::STATIC_DRAW,
                    );
                }
                let offset = self.sent * each;
                self.context.buffer_sub_data_u8_slice(ARRAY_BUFFER, offset as i32, &bytes[offset..]);
            }
        }
        self.sent = count;
    }
}

impl Drop for Props {
    fn drop(&mut self) {
        unsafe {
            self.context.delete_vertex_array(self.layout);
            self.inputs.iter().chain([&self.indices]).for_each(|&buffer| self.context.delete_buffer(buffer));
        }
    }
}
