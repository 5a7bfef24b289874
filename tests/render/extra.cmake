# It can then pass SDL's software renderer off as a GPU.
target_link_options(render_drawing PRIVATE LINKER:--wrap=SDL_GetRendererInfo)
