/** Start Swagger UI. Requests go to where this page came from, whatever prefix a proxy adds. */

const spec = await (await fetch("openapi.json")).json();
spec.servers = [{ url: new URL(".", location.href).href.replace(/\/$/, "") }];

/** @type {any} */ (window).SwaggerUIBundle({
  spec,
  dom_id: "#swagger-ui",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null,
});

export {};
