import httpx

BODY = b""


# A made-up reply: nothing is sent over the network.
def made_up_reply(transport: object, request: httpx.Request) -> httpx.Response:
    return httpx.Response(200, headers={"Content-Type": "CONTENT_TYPE"}, stream=httpx.ByteStream(BODY))


async def made_up_async_reply(transport: object, request: httpx.Request) -> httpx.Response:
    return made_up_reply(transport, request)


httpx.HTTPTransport.handle_request = made_up_reply
httpx.AsyncHTTPTransport.handle_async_request = made_up_async_reply
