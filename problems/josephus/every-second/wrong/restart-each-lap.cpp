// Wrong: begins every lap by passing over child 1, however the last lap ended.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    for (int spacing = 1; spacing < n; spacing *= 2) {
        for (int child = 1 + spacing; child <= n; child += 2 * spacing) std::cout << child << ' ';
    }
    std::cout << "1\n";
}
