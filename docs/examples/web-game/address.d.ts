// Vite copies such a file into the build, and gives its address.
declare module "*?url" {
  const address: string;
  export default address;
}
