// Draws the triangles of a paint::Frame with WebGL.

const vertexShader = `#version 300 es
uniform vec2 size;
uniform bool isStraight;
layout(location = 0) in vec2 at;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 texel;
out vec4 tint;
out vec2 source;
void main() {
    gl_Position = vec4((2.0 * at / size - 1.0) * vec2(1, -1), 0, 1);
    tint = isStraight ? vec4(colour.rgb * colour.a, colour.a) : colour;
    source = texel;
}`;

// The bias prefers the larger of two mipmaps, which keeps a gem's facets crisp.
const fragmentShader = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec4 tint;
in vec2 source;
out vec4 result;
void main() {
    result = tint * texture(picture, source / vec2(textureSize(picture, 0)), -0.6);
}`;

const vertexBytes = 20;
const numbersABatch = 8;
/** As paint::Blend. */
const blend = { straight: 1, opaque: 2 };

export class Renderer {
    /** The browser took the textures away, and all must be made again. */
    onRestored = () => {};

    #gl;
    /** @type {Map<number, WebGLTexture>} Number 0 is plain white. */
    #textures = new Map();
    #nextNumber = 0;
    /** @type {Record<"size" | "isStraight", WebGLUniformLocation | null>} */
    #uniforms = { size: null, isStraight: null };

    /**
     * Null if WebGL is switched off.
     * @param {HTMLCanvasElement} canvas
     */
    static on(canvas) {
        const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        if (!gl) return null;
        const renderer = new Renderer(gl);
        canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
        canvas.addEventListener("webglcontextrestored", () => {
            renderer.#setUp();
            renderer.onRestored();
        });
        return renderer;
    }

    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.#gl = gl;
        this.#setUp();
    }

    /**
     * @param {ImageBitmap} picture Premultiplied.
     * @returns {number} The texture's.
     */
    addPicture(picture) {
        const gl = this.#gl;
        const number = this.#addTexture(gl.LINEAR_MIPMAP_LINEAR);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
        gl.generateMipmap(gl.TEXTURE_2D);
        return number;
    }

    /**
     * A clear square, for drawInto().
     * @param {number} side
     */
    addAtlas(side) {
        const gl = this.#gl;
        const number = this.#addTexture(gl.LINEAR);
        gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, side, side);
        return number;
    }

    /**
     * @param {number} atlas
     * @param {number} x
     * @param {number} y
     * @param {ImageData} image
     */
    drawInto(atlas, x, y, image) {
        const gl = this.#gl;
        this.#bind(atlas);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    }

    /** @param {number} texture */
    remove(texture) {
        this.#gl.deleteTexture(this.#textures.get(texture) ?? null);
        this.#textures.delete(texture);
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {number} background As 0xrrggbb.
     * @param {Uint8Array} vertices
     * @param {Int32Array} batches
     */
    draw(width, height, background, vertices, batches) {
        const gl = this.#gl;
        this.#clear(width, height, background);
        gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
        /** @type {Int32Array} */
        let last = new Int32Array(numbersABatch).fill(-1);
        for (let at = 0; at < batches.length; at += numbersABatch) {
            const batch = batches.subarray(at, at + numbersABatch);
            this.#drawBatch(batch, last);
            last = batch;
        }
    }

    /**
     * Each call to WebGL costs, so only what differs from the last batch is set.
     * @param {Int32Array} batch
     * @param {Int32Array} last
     */
    #drawBatch(batch, last) {
        const gl = this.#gl;
        const [texture, mode, first, count, x, y, width, height] = batch;
        if (texture !== last[0]) this.#bind(texture);
        if (mode !== last[1]) {
            gl.uniform1i(this.#uniforms.isStraight, Number(mode === blend.straight));
            gl[mode === blend.opaque ? "disable" : "enable"](gl.BLEND);
        }
        if (x !== last[4] || y !== last[5] || width !== last[6] || height !== last[7])
            gl.scissor(x, gl.canvas.height - y - height, width, height);
        gl.drawArrays(gl.TRIANGLES, first, count);
    }

    /**
     * Sizing a canvas blanks it, so that waits until there is something to draw.
     * @param {number} width
     * @param {number} height
     * @param {number} rgb
     */
    #clear(width, height, rgb) {
        const gl = this.#gl;
        if (gl.canvas.width !== width) gl.canvas.width = width;
        if (gl.canvas.height !== height) gl.canvas.height = height;
        gl.viewport(0, 0, width, height);
        gl.scissor(0, 0, width, height);
        gl.uniform2f(this.#uniforms.size, width, height);
        gl.clearColor((rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
    }

    /** @param {number} texture */
    #bind(texture) {
        this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#textures.get(texture) ?? null);
    }

    /**
     * It is left bound.
     * @param {number} filter
     * @param {number} number
     */
    #addTexture(filter, number = ++this.#nextNumber) {
        const gl = this.#gl;
        this.#textures.set(number, gl.createTexture());
        this.#bind(number);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        return number;
    }

    #setUp() {
        const gl = this.#gl;
        this.#useProgram();
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, 0);
        gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, vertexBytes, 8);
        gl.vertexAttribPointer(2, 2, gl.FLOAT, false, vertexBytes, 12);
        for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
        gl.enable(gl.SCISSOR_TEST);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

        this.#textures.clear();
        this.#addTexture(gl.NEAREST, 0);
        const white = new Uint8Array([255, 255, 255, 255]);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, white);
    }

    #useProgram() {
        const gl = this.#gl;
        const program = gl.createProgram();
        /** @type {[number, string][]} */
        const sources = [
            [gl.VERTEX_SHADER, vertexShader],
            [gl.FRAGMENT_SHADER, fragmentShader],
        ];
        for (const [kind, source] of sources) {
            const shader = gl.createShader(kind);
            if (!shader) return; // The context is lost again, and will be restored again.
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
        gl.linkProgram(program);
        gl.useProgram(program);
        this.#uniforms = {
            size: gl.getUniformLocation(program, "size"),
            isStraight: gl.getUniformLocation(program, "isStraight"),
        };
    }
}
