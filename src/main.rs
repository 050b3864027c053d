fn main() {
    hanpan::run();
}
