import email
import io
import urllib.request

PAGE = b""


# A made-up reply: nothing is sent over the network.
def made_up_page(opener: object, url: object, *args: object, **options: object) -> urllib.response.addinfourl:
    headers = email.message_from_string(f"Content-Type: CONTENT_TYPE\nContent-Length: {len(PAGE)}")
    return urllib.response.addinfourl(io.BytesIO(PAGE), headers, getattr(url, "full_url", url), 200)


urllib.request.OpenerDirector.open = made_up_page
