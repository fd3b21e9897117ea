/* What to tell people so that they can join: an address, a link, and the link as a QR code. */
#ifndef INVITATION_H
#define INVITATION_H

#include "server.h"
#include "site.h"

struct invitation {
    struct line address; /* to type in Join */
    struct line link;    /* for a browser; empty if the server doesn't listen on TCP */
    bool has_site;       /* if not, the link shows only HOW_TO_MAKE_THE_SITE */
    bool is_local;       /* it leads to the machine that it is opened on, so is no use to others */
};

struct invitation server_invitation(const struct server *server);

/* For a guest to pass on. It takes for granted that the server has its site. */
struct invitation invitation_to(const struct host_and_port *server);

enum {
    MAX_QR_SIZE = 41, /* enough for any line */
    QR_MARGIN = 4     /* a camera wants that many light modules all round */
};

/* A QR code is a square of modules, each dark or light. */
struct qr_code {
    int size; /* zero if the text is empty, or the game was built without libqrencode */
    bool is_dark[MAX_QR_SIZE][MAX_QR_SIZE]; /* by row, and then by column */
};

struct qr_code qr_code_of(const char *text);

#endif
