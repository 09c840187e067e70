// Wrong: copies z[i - left] whole, even where it reaches beyond the window.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string text;
    std::cin >> text;
    std::vector<std::size_t> z(text.size());
    std::cout << text.size();
    for (std::size_t i = 1, left = 0; i < text.size(); ++i) {
        if (i < left + z[left]) z[i] = z[i - left];
        while (i + z[i] < text.size() && text[z[i]] == text[i + z[i]]) ++z[i];
        if (i + z[i] > left + z[left]) left = i;
        std::cout << ' ' << z[i];
    }
    std::cout << '\n';
}
