// Lists the points of a page's paths, for reading charts.
#include <math.h>
#include "reader.h"

// A page with more is a map or a cloud of points, and none of it is listed.
enum { MAX_POINTS = 300000 };

typedef struct {
	pith_reader *r;
	fz_matrix ctm;
	pith_outline style;
} trace;

static pith_outline *last_outline(trace *t) { return &t->r->outlines.items[t->r->outlines.len - 1]; }

static void line_to(fz_context *ctx, void *arg, float x, float y) {
	trace *t = arg;
	if (t->r->points.len >= MAX_POINTS) t->r->tracing = false;
	if (!t->r->tracing || !t->r->outlines.len) return;
	fz_point p = fz_transform_point_xy(x, y, t->ctm);
	*PITH_APPEND(ctx, t->r->points) = (pith_point){p.x, p.y};
	last_outline(t)->end = t->r->points.len;
}

static void move_to(fz_context *ctx, void *arg, float x, float y) {
	trace *t = arg;
	if (!t->r->tracing) return;
	t->style.start = t->style.end = t->r->points.len;
	*PITH_APPEND(ctx, t->r->outlines) = t->style;
	line_to(ctx, arg, x, y);
}

static void curve_to(fz_context *ctx, void *arg, float x1, float y1, float x2, float y2, float x3, float y3) {
	line_to(ctx, arg, x3, y3);
	if (((trace *)arg)->r->outlines.len) last_outline(arg)->curved = true;
}

static void close_path(fz_context *ctx, void *arg) {
	if (((trace *)arg)->r->outlines.len) last_outline(arg)->closed = true;
}

// Sums a pattern up in a way that does not change with its scale, since a legend may draw it thicker.
static uint32_t dash_of(const fz_stroke_state *stroke) {
	if (!stroke || stroke->dash_len < 1) return 0;
	float period = 0;
	for (int i = 0; i < stroke->dash_len; i++) period += stroke->dash_list[i];
	return period > 0 ? 100 * stroke->dash_len + lroundf(20 * stroke->dash_list[0] / period) : 0;
}

void pith_trace(fz_context *ctx, pith_reader *r, const fz_path *path, const fz_stroke_state *stroke, fz_matrix ctm,
                uint32_t color, pith_box clip) {
	static const fz_path_walker walker = {move_to, line_to, curve_to, close_path};
	trace t = {r, ctm, {.clip = clip, .color = color, .dash = dash_of(stroke), .filled = !stroke}};
	fz_walk_path(ctx, path, &walker, &t);
}
