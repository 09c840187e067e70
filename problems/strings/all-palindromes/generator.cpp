// Generator: SIZE is n.
#include "toolkit.hpp"
#include "false_matches.hpp"
#include "nested_words.hpp"
#include "periodic_words.hpp"

using namespace toolkit;

// Each false palindrome follows its mirror image. That makes a true one, which breaks at the last
// letter: a search that then tries ever shorter suffixes meets the false one.
void print_after_images(Random& random, long long size, const std::vector<std::string>& decoys) {
    std::string word;
    for (const std::string& decoy : decoys)
        word += with_mismatch(random, mirrored(decoy), 0) + decoy;
    word.resize(size, 'z');
    print_line(word);
}

void wrapping_suffix(Random& random, long long size) {
    print_after_images(random, size, {wrapping_palindrome(random)});
}

void colliding_suffix(Random& random, long long size) {
    print_after_images(random, size, usual_false_palindromes(random, size / (4 * kBirthdayLength)));
}

int main(int argc, char** argv) {
    return generate_palindrome_words(argc, argv, Shape{"wrapping-suffix", wrapping_suffix},
                                     Shape{"colliding-suffix", colliding_suffix});
}
