import io

import requests

REPLY = b""


# A made-up reply: nothing is sent over the network.
def made_up_response(adapter: object, request: requests.PreparedRequest, **options: object) -> requests.Response:
    response = requests.Response()
    response.status_code, response.url, response.request = 200, str(request.url), request
    response.headers.update({"Content-Type": "CONTENT_TYPE", "Content-Length": str(len(REPLY))})
    response.raw = io.BytesIO(REPLY)
    return response


requests.adapters.HTTPAdapter.send = made_up_response
