// Shows the coral as ridges that are lit from the upper left. Where there is none, it is clear.

const SHALLOWS = vec3f(0.05, 0.5, 0.56);
const FOOT = vec3f(0.86, 0.2, 0.33);
const CREST = vec3f(1.0, 0.72, 0.5);
const TOWARDS_THE_LIGHT = vec2f(-0.6, 0.8);

fn shade(position: vec2f) -> vec4f {
    let height = picture(position).g;
    // A slope that faces the light falls away towards it.
    let facing = picture(position - TOWARDS_THE_LIGHT).g - picture(position + TOWARDS_THE_LIGHT).g;
    let coral = mix(FOOT, CREST, smoothstep(0.2, 0.38, height)) + 1.6 * facing;

    let is_coral = smoothstep(0.17, 0.195, height);
    let glow = 0.6 * smoothstep(0.0, 0.05, height) * (1.0 - smoothstep(0.03, 0.15, height - 0.5 * facing));
    return vec4f(mix(SHALLOWS, coral, is_coral), max(glow, is_coral));
}
