"""The icons that `hexcoach update` has saved. A stylesheet lists them, so the page asks for none that is missing."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route


def icon_routes(folder: Path) -> list[Route]:
    def stylesheet(_: Request) -> Response:
        ids = sorted(path.stem for path in folder.glob("*.png") if path.stem.isidentifier())
        rules = (f'[data-icon="{id}"]{{--art:url("/icons/{id}.png");--has-art:1}}\n' for id in ids)
        return Response("".join(rules), media_type="text/css")

    def icon(request: Request) -> Response:
        id = request.path_params["id"]
        if not (id.isidentifier() and (path := folder / f"{id}.png").is_file()):
            return Response(status_code=404)
        return FileResponse(path, media_type="image/png")

    return [Route("/icons.css", stylesheet), Route("/icons/{id}.png", icon)]
