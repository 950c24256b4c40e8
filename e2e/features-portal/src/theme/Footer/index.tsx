import Footer from '@theme-original/Footer';

export default function FooterWrapper() {
  return (
    <>
      <Footer />
      <aside aria-label="Opening hours">Open from six.</aside>
    </>
  );
}
