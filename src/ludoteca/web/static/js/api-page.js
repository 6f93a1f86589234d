// @ts-expect-error: Swagger UI's own script defines it.
window.SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null });
