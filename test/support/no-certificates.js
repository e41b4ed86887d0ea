// These tests use no TLS. Each of the hundreds of Node processes that they start would still parse this file first.
module.exports = () => {
  delete process.env.NODE_EXTRA_CA_CERTS;
};
