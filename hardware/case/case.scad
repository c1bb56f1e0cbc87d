// The Quirkbox case. Set your parts in dimensions.scad, then export "base", "lid" and "panel".
// The origin is the front left corner of the floor, inside. Players sit at the front.
// The lid is level and carries the keypad. Behind it the panel leans, with the display and ring.

include <dimensions.scad>

show = "assembled"; // [assembled, exploded, base, lid, panel, collisions]

/* [Hidden] */
$fn = 12;
air = 0.05;  // keeps faces that rest on each other from counting as a collision
rim = 1.6;   // the fences that locate the parts
margin = post + 2;
inset = post / 3;  // posts are sunk into the walls, which leaves no sliver beside them
screw_depth = 10;
engraving = 0.4;

// Layout: everything here follows from the parts.
top_row = max(display.y, ring_outside);
lid_row = keypad.x + (reader ? pn532.x + margin : 0);
width = max(
    breadboard.x + 2 * (play + rim) + 4,
    display.x + ring_outside + 3 * margin,
    lid_row + 2 * margin
);
height = max(breadboard.z + jumper_height, batteries ? holder.z + jumper_height * 2 / 3 : 0) + 1;
fold = 14 + keypad.y + 3;  // where the lid ends and the panel begins
// The display's plugs point backwards as well as down, so the panel runs on past them.
slope = 5 + top_row + max(margin, (display_glass + display.z + jumper_height) * tan(tilt));
breadboard_at = [play + rim + breadboard.x / 2, 18 + breadboard.y / 2];
holder_at = [width / 2, breadboard_at.y + breadboard.y / 2 + 8 + holder.y / 2];
depth = max(fold + slope * cos(tilt), batteries ? holder_at.y + holder.y / 2 + play + rim + 1 : 0);
panel_length = (depth - fold) / cos(tilt);

keypad_at = [(width - lid_row + keypad.x) / 2, 14 + keypad.y / 2];
tail_at = [keypad_at.x, 11];
reader_at = [(width + lid_row - pn532.x) / 2, keypad_at.y];
pico_at = breadboard_at + [pico_inset + (pico.x - breadboard.x) / 2, 0];
pico_z = breadboard.z + pico_header;
usb_x = pico_at.x - pico.x / 2 - usb_overhang;
usb_z = pico_z + pico.z + usb_socket.z / 2;
lid_screws = [inset, fold - post * 3 / 4];

// On the panel, y runs up the slope from the fold.
spare = (width - display.x - ring_outside) / 3;
display_at = [spare + display.x / 2, 5 + top_row / 2];
window_at = display_at + [0, display.y / 2 - window_from_top - window.y / 2];
ring_at = [width - spare - ring_outside / 2, display_at.y];
screw_reach = screw_depth * sin(tilt);  // how far back a leaning screw's tip lies
panel_screws = [post * 3 / 4, panel_length - (inset + screw_reach) / cos(tilt)];

// A block centred over `at`, standing at height z.
module block(at, z, size) {
    translate([at.x - size.x / 2, at.y - size.y / 2, z]) cube(size);
}

module fence(at, z, around, tall) {
    difference() {
        block(at, z, [around.x + 2 * (play + rim), around.y + 2 * (play + rim), tall]);
        block(at, z - 1, [around.x + 2 * play, around.y + 2 * play, tall + 2]);
    }
}

// Jumper plugs in a row, hanging from height z.
module plugs(at, z, count, across = true) {
    row = [2.56 * count, 2.6];
    color("dimgray") block(at, z - jumper_height, concat(across ? row : [row.y, row.x], jumper_height));
}

module on_lid() {
    translate([0, 0, height]) children();
}

module on_panel() {
    translate([0, fold, height]) rotate([tilt, 0, 0]) children();
}

module at_both_walls(ys) {
    for (x = [inset, width - inset], y = ys) translate([x, y]) children();
}

module at_pixels() {
    for (i = [1 : pixels])
        translate(ring_at) rotate(i * 360 / pixels) translate([0, pixel_radius]) children();
}

// The outside of the case from above, cut to the stretch between two values of y.
module outline(from = -wall, to = depth + wall, length = depth) {
    intersection() {
        offset(r = wall) square([width, length]);
        translate([-2 * wall, from]) square([width + 4 * wall, to - from]);
    }
}

// ---- The three printed pieces

module walls() {
    back = depth + 2 * wall;
    top = height + (back - fold) * tan(tilt);
    intersection() {
        linear_extrude(top) difference() {
            outline();
            difference() {
                square([width, depth]);
                at_both_walls(lid_screws) circle(d = post, $fn = 8);
                at_both_walls(fold * [1, 1] + panel_screws * cos(tilt))
                    hull() for (y = [0, screw_reach]) translate([0, y]) circle(d = post, $fn = 8);
            }
        }
        translate([-2 * wall, 0, 0]) rotate([90, 0, 90]) linear_extrude(width + 4 * wall)
            polygon([[-2 * wall, 0], [back, 0], [back, top], [fold, height], [-2 * wall, height]]);
    }
}

module pilot_holes(ys) {
    translate([0, 0, -screw_depth]) linear_extrude(screw_depth + 1)
        at_both_walls(ys) circle(d = screw_pilot, $fn = 8);
}

module base() {
    difference() {
        union() {
            translate([0, 0, -wall]) linear_extrude(wall) outline();
            walls();
            fence(breadboard_at, -1, breadboard, 4);
            if (batteries) fence(holder_at, -1, holder, 7);
        }
        on_lid() pilot_holes(lid_screws);
        on_panel() pilot_holes(panel_screws);
        block([0, pico_at.y], usb_z - usb_plug.z / 2 - 1, [3 * wall, usb_plug.y + 3, usb_plug.z + 2]);
        // Slots by the buzzer let the sound out.
        for (i = [-2 : 2]) block([width, breadboard_at.y + 6 * i], 10, [3 * wall, 2, 12]);
        // The holder lies switch down on a ledge.
        if (batteries) block(holder_at, -wall - 1, [holder.x - 6, holder.y - 6, wall + 2]);
    }
}

// A frame the size of the reader, round the usual sign of a contactless card: three waves.
module tap_mark($fn = 48) {
    translate(reader_at) {
        difference() {
            square([pn532.x, pn532.y], center = true);
            square([pn532.x - 3, pn532.y - 3], center = true);
        }
        translate([-11, 0]) intersection() {
            for (r = [7, 13, 19]) difference() { circle(r + 1); circle(r - 1); }
            polygon([[0, 0], [30, -24], [30, 24]]);
        }
    }
}

// The lid and the panel are drawn lying level, with their undersides at z = 0.
module lid() {
    difference() {
        linear_extrude(wall) difference() {
            outline(to = fold - wall * sin(tilt) - play);  // the panel's front edge leans over it
            at_both_walls(lid_screws) circle(d = screw_clearance, $fn = 8);
            translate(tail_at) square([keypad_socket.x + 4, keypad_socket.y + 1], center = true);
        }
        if (reader) translate([0, 0, wall - engraving]) linear_extrude(1) tap_mark();
    }
    if (reader) fence(reader_at, -3, pn532, 4);
}

module panel() {
    linear_extrude(wall) difference() {
        translate([0, -wall]) outline(wall, panel_length + 2 * wall, panel_length + wall);
        at_both_walls(panel_screws) circle(d = screw_clearance, $fn = 8);
        at_pixels() circle(d = pixel.x - 0.6);
        translate(window_at) square(window, center = true);
    }
    fence(display_at, -4, display, 5);
    translate([ring_at.x, ring_at.y, -4]) linear_extrude(5) difference() {
        inside = (ring_outside + 2 * play) / cos(90 / $fn);  // the play is kept between corners too
        circle(d = inside + 2 * rim, $fn = 2 * $fn);
        circle(d = inside, $fn = 2 * $fn);
    }
}

// ---- The bought parts, each with the room that its wires need

floor_parts = ["breadboard", "pico", "jumpers", "usb plug", if (batteries) "holder"];
top_parts = ["display", "ring", "keypad", if (reader) "reader"];

module part(name) {
    if (name == "breadboard") color("ivory") block(breadboard_at, air, breadboard - [0, 0, 2 * air]);
    if (name == "pico") {
        color("seagreen") block(pico_at, breadboard.z, pico + [0, 0, pico_header]);
        color("silver") block([usb_x + usb_socket.x / 2, pico_at.y], pico_z + pico.z, usb_socket);
    }
    if (name == "jumpers") for (side = [-1, 1])
        block(breadboard_at + [0, side * (pico.y / 2 + 3)], breadboard.z, [breadboard.x, 5, jumper_height]);
    if (name == "usb plug")
        color("dimgray") block([usb_x - air - usb_plug.x / 2, pico_at.y], usb_z - usb_plug.z / 2, usb_plug);
    if (name == "holder") color("dimgray") block(holder_at, air, holder);
    if (name == "display") on_panel() display_part(-air - display_glass);
    if (name == "ring") on_panel() ring_part(-air - pixel.z);
    if (name == "keypad") on_lid() keypad_part(wall + 2 * air);
    if (name == "reader") on_lid() reader_part(-air - pn532.z - pn532_parts);
}

module display_part(z) {
    color("royalblue") block(display_at, z - display.z, display);
    color("black") block(window_at, z, [min(display.x, window.x + 4), window.y + 1, display_glass]);
    to_pins = display_pins_at_left ? [1.6 - display.x / 2, 0] : [0, display.y / 2 - 1.6];
    plugs(display_at + to_pins, z - display.z, display_pins, across = !display_pins_at_left);
}

module ring_part(z) {
    color("darkslategray") translate([ring_at.x, ring_at.y, z - ring_board])
        linear_extrude(ring_board) difference() {
            circle(d = ring_outside, $fn = 2 * $fn);
            circle(d = ring_inside, $fn = 8);
        }
    color("limegreen") translate([0, 0, z]) linear_extrude(pixel.z)
        at_pixels() square([pixel.x, pixel.y], center = true);
}

module keypad_part(z) {
    color("dimgray") block(keypad_at, z, keypad);
    // Drawn in the slot, which it has to pass through.
    color("dimgray") block(tail_at, z + keypad.z - keypad_socket.z, keypad_socket);
}

module reader_part(z) {
    color("firebrick") block(reader_at, z, pn532 + [0, 0, pn532_parts]);
    plugs(reader_at + [pn532.x / 2 - 7, 0], z + pn532_parts, 4, across = false);
}

module cover(name) {
    if (name == "lid") on_lid() translate([0, 0, air]) lid();
    if (name == "panel") on_panel() translate([0, 0, air]) panel();
}

// Wherever two things claim the same space. A design that fits leaves nothing here.
module collisions() {
    parts = concat(floor_parts, top_parts);
    intersection() { cover("lid"); cover("panel"); }
    intersection() { base(); for (name = parts) part(name); }
    for (piece = ["lid", "panel"]) {
        intersection() { cover(piece); base(); }
        intersection() { cover(piece); for (name = parts) part(name); }
    }
    for (i = [1 : len(parts) - 1], j = [0 : i - 1])
        intersection() { part(parts[i]); part(parts[j]); }
}

// ---- Pictures

module caption(words, at, z, tint = "black", size = 5) {
    color(tint) translate([at.x, at.y, z]) linear_extrude(0.4)
        text(words, size, halign = "center", valign = "center");
}

module open_box() {
    caption("Pico", pico_at, pico_z + pico.z, "white");
    caption("Breadboard", breadboard_at + [0, 19], breadboard.z);
    if (batteries) caption("3 AA (optional)", holder_at, holder.z, "white");
    color("burlywood") render() base();
    for (name = floor_parts) if (name != "jumpers") part(name);
}

module closed_box() {
    color("burlywood") render() base();
    color("wheat") for (piece = ["lid", "panel"]) render() cover(piece);
    for (name = top_parts) part(name);
    on_panel() caption("Quirkbox", window_at, 0, "skyblue", window.x / 8);
    on_lid() {
        if (reader) color("sienna") translate([0, 0, wall - engraving]) linear_extrude(0.2) tap_mark();
        for (row = [0 : 3], column = [0 : columns - 1]) {
            pitch = 60 / columns;
            at = keypad_at + [pitch * (column - (columns - 1) / 2), 17 * (1.5 - row)];
            color("white") block(at, wall + keypad.z, [pitch - 3, 14, 0.3]);
            caption("123A456B789C*0#D"[4 * row + column], at, wall + keypad.z, size = 7);
        }
    }
}

module face_down() {
    translate([width, 0, wall]) rotate([0, 180, 0]) children();
}

if (show == "assembled") closed_box();
if (show == "exploded") {
    open_box();
    translate([width + 15, 0, 0]) closed_box();
}
if (show == "base") translate([0, 0, wall]) base();
if (show == "lid") face_down() lid();
if (show == "panel") face_down() panel();
if (show == "collisions") {
    collisions();
    translate([-50, -50, 0]) cube(1);  // OpenSCAD refuses to export nothing
}
echo(outside = [width + 2 * wall, depth + 2 * wall, height + 2 * wall + (panel_length + wall) * sin(tilt)]);
