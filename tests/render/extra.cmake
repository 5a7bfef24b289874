# The wrapper lets a test present SDL's software renderer as a GPU.
target_link_options(render_drawing PRIVATE LINKER:--wrap=SDL_GetRendererInfo)

add_dependencies(render_fonts starcrypt-mod)
