// What you bought, and how you print, in millimetres. README.md gives each source in full.
// "typical" means that there is no source: measure your own part.

inches = 0.96;      // the display: 0.96, 1.3 or 2.42
columns = 3;        // of the keypad: 3 or 4
batteries = false;  // true makes room for three AA cells
reader = false;     // true makes a place for a PN532, under a marked tap area
tilt = 30;          // degrees by which the display leans towards the players

// Pico
pico = [51, 21, 1];             // Pico datasheet
pico_header = 2.5;              // typical: from the breadboard up to the Pico
usb_socket = [6, 8, 2.65];      // NopSCADlib
usb_overhang = 1.25;            // NopSCADlib
usb_plug = [25, 11, 7.5];       // typical: the moulding on the cable

// Breadboard
breadboard = [83, 55, 9];       // typical
pico_inset = 3.3;               // typical: from the breadboard's end to a Pico in row 1
jumper_height = 24;             // typical: a plug, and the bend in its wire

// Display. Each list is for 0.96, 1.3 and 2.42 inches. The first two are from oled.scad, but for
// their windows' widths, which are typical. Everything about the third is typical.
size = search(inches, [0.96, 1.3, 2.42])[0];
assert(size != undef, "inches must be 0.96, 1.3 or 2.42");
display = [[27.5, 27.8, 1.2], [35.6, 33.5, 1.2], [72, 43, 1.2]][size];
display_glass = [1.6, 1.6, 2.4][size];
window = [[25, 15.5], [33, 18.3], [57, 29.5]][size];
window_from_top = [4.7, 5, 5][size];
display_pins_at_left = [false, false, true][size];  // or else along the top
display_pins = [4, 4, 7][size];

// Ring. The common larger ring is about 50 and 35 across, with its pixels at 21.3.
ring_outside = 36.83;           // Adafruit's board file
ring_inside = 23.37;            // Adafruit's board file
pixel_radius = 14.73;           // Adafruit's board file
pixels = 12;
pixel = [5, 5, 1.6];            // a 5050 package; the height is typical
ring_board = 1.6;               // typical

// Membrane keypad
keypad = columns == 4 ? [69, 76, 1] : [70, 77, 1];  // Parallax 27899; the other is typical
keypad_socket = [2.56 * (4 + columns), 2.6, 14];    // typical: the plug on its tail

// PN532 module
pn532 = [43, 41, 1.6];          // typical
pn532_parts = 3;                // typical: its tallest part, on the side with the pins

// Covered holder for three AA cells
holder = [69, 48, 19];          // typical

// Printing
wall = 2;
play = 0.3;                     // left around each part; raise it if they are tight
post = 8;
screw_pilot = 2.6;                // across the corners of an octagon
screw_clearance = 3.6;            // likewise
