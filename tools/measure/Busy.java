import processing.core.PApplet;
import processing.core.PImage;

/** The work of our busiest sketches, as Processing does it, as fast as it goes. The argument names which. */
public class Busy extends PApplet {
    static String kind;
    final int count = kind.equals("flow") ? 5000 : 20000;
    final float[] xs = new float[count], ys = new float[count];
    int[][] ages = new int[90][160];
    PImage cells;

    public void settings() {
        size(960, 540);
    }

    public void setup() {
        frameRate(1000);
        background(5, 8, 20);
        cells = createImage(160, 90, RGB);
        for (int i = 0; i < xs.length; i++) {
            xs[i] = random(width);
            ys[i] = random(height);
        }
        for (int[] row : ages) for (int x = 0; x < 160; x++) row[x] = random(1) < 0.25 ? 0 : 255;
    }

    public void draw() {
        switch (kind) {
            case "flow" -> flow();
            case "feedback" -> feedback();
            case "life" -> life();
            case "mandelbrot" -> mandelbrot();
            default -> shapes();
        }
    }

    void shapes() {
        background(255);
        noStroke();
        for (int i = 0; i < xs.length; i++) {
            float x = (xs[i] + frameCount) % width;
            if (kind.equals("lines")) {
                stroke(i % 256, 80, 160, 100);
                line(x, ys[i], x + 8, ys[i] + 6);
            } else {
                fill(i % 256, 80, 160, 100);
                circle(x, ys[i], 6);
            }
        }
    }

    void flow() {
        noStroke();
        fill(5, 8, 20, 5);
        rect(0, 0, width, height);
        for (int i = 0; i < xs.length; i++) {
            if (random(1) < 0.008) {
                xs[i] = random(width);
                ys[i] = random(height);
            }
            float angle = noise(xs[i] / 320, ys[i] / 320, frameCount / 2400f) * 1.6f * TWO_PI;
            stroke(lerpColor(0xff1aa6ff, 0xffff8040, 0.5f + 0.5f * sin(1.3f * angle)), 102);
            line(xs[i], ys[i], xs[i] += 1.6f * cos(angle), ys[i] += 1.6f * sin(angle));
        }
    }

    void feedback() {
        PImage before = get();
        background(0);
        translate(width / 2, height / 2);
        pushMatrix();
        rotate(0.01f);
        scale(1.02f);
        imageMode(CENTER);
        tint(255, 250);
        image(before, 0, 0);
        popMatrix();
        filter(BLUR, 8);
        noStroke();
        fill(255, 127, 80);
        circle(200 * cos(millis() / 1000f), 0, 60);
    }

    void life() {
        int[][] next = new int[90][160];
        for (int y = 0; y < 90; y++) {
            for (int x = 0; x < 160; x++) {
                int around = 0;
                for (int near = 0; near < 9; near++) {
                    if (near != 4 && ages[(y + 89 + near / 3) % 90][(x + 159 + near % 3) % 160] == 0) around++;
                }
                next[y][x] = around == 3 || around == 2 && ages[y][x] == 0 ? 0 : min(255, ages[y][x] + 1);
                float glow = pow(0.93f, next[y][x]);
                cells.pixels[y * 160 + x] = color(10 + 178 * pow(glow, 4), 10 + 41 * glow, 25 + 92 * sqrt(glow));
            }
        }
        ages = next;
        cells.updatePixels();
        image(cells, 0, 0, width, height);
    }

    void mandelbrot() {
        loadPixels();
        for (int i = 0; i < pixels.length; i++) {
            double cx = -0.65 + (i % width - 480) * 0.0045, cy = (i / width - 270) * 0.0045, x = cx, y = cy;
            double heart = (cx - 0.25) * (cx - 0.25) + cy * cy;
            int step = heart * (heart + cx - 0.25) < cy * cy / 4 ? 300 : 0;
            for (; step < 300 && x * x + y * y <= 256; step++) {
                double next = x * x - y * y + cx;
                y = 2 * x * y + cy;
                x = next;
            }
            float turn = step == 300 ? 0 : 0.62f * sqrt(max(0, step + 3 - log(log((float) (x * x + y * y)) / log(2)) / log(2)));
            pixels[i] = color(127 - 127 * cos(turn - 0.95f), 127 - 127 * cos(turn - 0.55f), 127 - 127 * cos(turn));
        }
        updatePixels();
    }

    public static void main(String[] arguments) {
        kind = arguments[0];
        PApplet.main(Busy.class);
    }
}
